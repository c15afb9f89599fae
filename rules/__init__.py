"""The rules engine: pure Python, with no database, clock, network or global random."""
