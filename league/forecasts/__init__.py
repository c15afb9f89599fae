"""Forecasts: each club's chances, from playing the rest of a season many times."""
