"""Two sets of house rules, each played over many seasons and then compared."""
