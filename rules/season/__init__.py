"""A league's state and what changes it, in any sport: decide, then fold."""
