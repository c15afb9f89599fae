"""Backups of a whole install: every table, and the secret key."""
