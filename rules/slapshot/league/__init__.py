"""The tournament as a league's season."""
