"""Changing options, charts and awards: at once, or when the next season opens."""
