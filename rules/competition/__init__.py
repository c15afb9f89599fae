"""Schedules, tables, tie-breaks, groups and knock-outs, for any sport."""
