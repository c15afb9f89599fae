"""A hockey league: its cards, rosters, orders, schedule and off-season."""
