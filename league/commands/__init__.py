"""Every write. A command locks a league, loads it, decides, appends and projects."""
