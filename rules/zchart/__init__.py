"""The Z-chart: rare events that are rolled before a game, in any sport that hosts them."""
