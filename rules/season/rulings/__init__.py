"""What a commissioner rules. Nothing is edited: a ruling cancels entries, or adds them."""
