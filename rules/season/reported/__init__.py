"""Games that are played elsewhere, reported by one person and confirmed by another."""
