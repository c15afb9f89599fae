"""The shape of a league: clubs that move between divisions, join, leave or withdraw."""
