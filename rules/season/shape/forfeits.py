"""What becomes of the league and group fixtures of a club that has withdrawn."""

from rules.core.events import ClubId
from rules.core.options import group_of
from rules.core.visibility import Public
from rules.season.boards import vacate_seats
from rules.season.competitions.fixtures import cancel_fixtures
from rules.season.competitions.state import GROUPS
from rules.season.entries import Entry
from rules.season.fold import folds
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.state import Fixture, League

RULE = "withdrawal"


class GameAwarded(Entry, tag="game_awarded", frozen=True, kw_only=True):
    """A fixture counts with this score, but was never played. If both forfeit, both lose."""

    game: Public[str]
    score: Public[tuple[int, ...]]
    forfeited: Public[tuple[ClubId, ...]]


def settle_forfeits(office: Office) -> None:
    """An expunged club's fixtures go at once. Any other's are awarded as their weeks come."""
    league, season = office.league, office.league.season
    absent = {club.id: club.withdrawn for club in league.clubs.values() if club.withdrawn}
    if not absent:
        return
    expunged = []
    for fixture in season.fixtures.values():
        if fixture.is_board:
            vacate_seats(office, fixture, rule=RULE)
            continue
        fates = [absent[club].policy for club in fixture.clubs if club in absent]
        if fixture.is_over or fixture.phase not in ("", GROUPS):
            continue
        if "expunge" in fates:
            expunged.append(fixture.game)
        elif fates and fixture.week == season.week:
            _award(office, fixture, {club: absent[club].event for club in absent})
    cancel_fixtures(office, expunged, reason="A club has withdrawn", rule=RULE)


def _award(office: Office, fixture: Fixture, withdrawals: dict[ClubId, int]) -> None:
    goals = group_of(SeasonOptions, office.league.options).forfeit_goals
    forfeited = tuple(club for club in fixture.clubs if club in withdrawals)
    office.note(
        GameAwarded(
            game=fixture.game,
            score=tuple(0 if club in forfeited else goals for club in fixture.clubs),
            forfeited=forfeited,
            cause=office.cite(max(withdrawals[club] for club in forfeited)),
            rule=RULE,
        )
    )


@folds
def _game_awarded(league: League, seq: int, event: GameAwarded) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.score, fixture.forfeited = event.score, event.forfeited
    fixture.close("awarded")
