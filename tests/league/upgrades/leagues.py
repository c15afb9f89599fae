"""The smallest league of each sport."""

import pytest

from games import rulebooks
from games.play import game_codec
from league.access.viewer import operator
from league.commands.founding import found_league
from league.importers.league_file import Division, LeagueFile
from tests.rules.season.paper_league import LEAGUE_ALONE

_SHORT_SEASON = {
    "football": LEAGUE_ALONE,
    "hockey": {"meetings": 2, "rounds_per_week": 1, "playoff_teams": 0},
}


def found_pair(sport):
    """Found `pair`, whose season has two games, or for Slapshot one board."""
    plan = LeagueFile(
        name="Pair",
        slug="pair",
        sport=sport,
        time_zone="UTC",
        public=True,
        divisions=(Division("Open", ("Ash", "Elm")),),
        options=_SHORT_SEASON.get(sport, {}),
    )
    found_league(operator("pair", new=True), plan, seed="tests")
    return operator("pair")


class _Entry:
    def __init__(self, sports):
        self.load = lambda: sports


class _Entries(dict):
    names = property(dict.keys)


@pytest.fixture
def install(monkeypatch):
    """Gives a function that installs a release with just these revisions of one sport."""

    def forget():
        for cached in (rulebooks.revisions, game_codec):
            cached.cache_clear()

    def install(*sports):
        entries = _Entries({sports[0].name: _Entry(sports)})
        monkeypatch.setattr(rulebooks, "entry_points", lambda group: entries)
        forget()

    yield install
    monkeypatch.undo()
    forget()
