"""Standing orders in a league: checking, keeping and typing them."""
