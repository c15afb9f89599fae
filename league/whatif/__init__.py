"""What would have happened: forks of a league's past, and other house rules compared."""
