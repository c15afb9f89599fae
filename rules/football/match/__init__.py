"""One match of football, stage by stage. `play.py` gives the order."""
