"""Cups and play-offs in a league: groups and knock-outs, for any sport."""
