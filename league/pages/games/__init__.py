"""Game reports, replays, explanations and disputes."""
