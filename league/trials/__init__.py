"""Trying orders: many games against an opponent's last public line-up."""
