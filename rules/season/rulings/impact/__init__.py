"""What a ruling would change, found by trying it."""
