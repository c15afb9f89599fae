"""A paper league whose results are dictated, so that a test knows where every club finishes."""

from rules.core.game import Outcome
from rules.season import inputs
from tests.rules.season.paper_league import PaperLeague


def clubs(*numbers):
    return [f"club-{number}" for number in numbers]


class FormBook(PaperLeague):
    """The side with the lower number wins 1-0, unless `upset(fixture)` gives another outcome."""

    def __init__(self, *, upset=lambda fixture: None, **options):
        self.upset = upset
        super().__init__(**options)

    def _finish(self, game):
        fixture = self.league.fixture(game)
        home, away = (self.league.clubs[club].number for club in fixture.clubs)
        outcome = self.upset(fixture) or Outcome(score=(int(home < away), int(away < home)))
        self.enter(inputs.GameFinished(game=game, events=2, head="", outcome=outcome))


def won_by(club, fixture):
    """Return a 1-0 win for the club, if it plays in the fixture."""
    if club in fixture.clubs:
        return Outcome(score=(int(club == fixture.home), int(club == fixture.away)))
    return None


def fixtures(season, competition, phase=None):
    return [
        fixture
        for fixture in season.fixtures.values()
        if fixture.competition == competition and phase in (None, fixture.phase)
    ]


def pairs(season, competition, phase):
    return [list(tie.clubs) for tie in season.competitions[competition].ties[phase]]
