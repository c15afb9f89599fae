"""Schedules, tables and tie-breaks, for any sport."""
