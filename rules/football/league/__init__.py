"""Football between matches: squads, orders, and what a result leads to."""
