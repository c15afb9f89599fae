"""Where a league gets its players: from a season of statistics, or from the dice."""
