"""Team sheets in plain text, as play-by-email managers type them."""
