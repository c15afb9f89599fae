"""The sample files that ship with Commish."""

from pathlib import Path

CHECKOUT = Path(__file__).parents[2]

HOME = CHECKOUT / "fixtures/football/home.json"
AWAY = CHECKOUT / "fixtures/football/away.json"
LEAGUE_FILE = CHECKOUT / "fixtures/samples/league.toml"
RESULTS = CHECKOUT / "fixtures/samples/results.csv"
SQUADS = CHECKOUT / "fixtures/samples/squads.csv"
