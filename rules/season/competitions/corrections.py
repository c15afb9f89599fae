"""Changing a draw that has been made, because a ruling changed who earned a place in it."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from msgspec.structs import replace

from rules.core.events import ClubId
from rules.core.visibility import Public
from rules.season.competitions.facts import CompetitionFact
from rules.season.competitions.state import Competition, Tie
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.office import Office
from rules.season.state import League, Season

RULE = "ruling"


class GroupReopened(CompetitionFact, tag="group_reopened", frozen=True, kw_only=True):
    group: Public[str]


class TieReopened(CompetitionFact, tag="tie_reopened", frozen=True, kw_only=True):
    """Its last winner keeps his place in the next round until it is decided again."""

    phase: Public[str]
    tie: Public[int]


class PlacesTaken(CompetitionFact, tag="places_taken", frozen=True, kw_only=True):
    """From this round on, each key of `clubs` gives up its place to the club that it maps to."""

    phase: Public[str]
    clubs: Public[dict[ClubId, ClubId]]


class SidesReplaced(PublicFact, tag="sides_replaced", frozen=True, kw_only=True):
    """The same for these fixtures. The orders of a club that leaves one lapse."""

    games: Public[tuple[str, ...]]
    clubs: Public[dict[ClubId, ClubId]]


def has_begun(season: Season, games: Iterable[str]) -> bool:
    """Whether it is too late to change who plays in any of these games."""
    fixtures = (season.fixtures[game] for game in games)
    return any(not each.is_to_come and each.stage != "cancelled" for each in fixtures)


def games_from(competition: Competition, phase: str, clubs: Collection[ClubId]) -> list[str]:
    """Return the games that these clubs are drawn to play in that round and any after it."""
    ties = (tie for tie in _ties_from(competition, phase) if {*tie.clubs} & {*clubs})
    return [game for tie in ties for game in tie.games]


def take_places(
    office: Office, competition: Competition, phase: str, clubs: dict[ClubId, ClubId]
) -> None:
    games = games_from(competition, phase, clubs)
    office.note(PlacesTaken(competition=competition.id, phase=phase, clubs=clubs, rule=RULE))
    replace_sides(office, games, clubs)


def replace_sides(office: Office, games: Iterable[str], clubs: dict[ClubId, ClubId]) -> None:
    office.note(SidesReplaced(games=tuple(games), clubs=clubs, rule=RULE))


def _ties_from(competition: Competition, phase: str) -> Iterator[Tie]:
    drawn = list(competition.ties)
    for name in drawn[drawn.index(phase) :]:
        yield from competition.ties[name]


def _mapped(clubs: Iterable[ClubId], others: Mapping[ClubId, ClubId]) -> tuple[ClubId, ...]:
    return tuple(others.get(club, club) for club in clubs)


@folds
def _group_reopened(league: League, seq: int, event: GroupReopened) -> None:
    league.season.competitions[event.competition].groups[event.group].final = False


@folds
def _tie_reopened(league: League, seq: int, event: TieReopened) -> None:
    competition = league.season.competitions[event.competition]
    tie = competition.ties[event.phase][event.tie - 1]
    tie.sent_on = tie.verdict.winner if tie.verdict else None
    tie.verdict = competition.placings = None


@folds
def _places_taken(league: League, seq: int, event: PlacesTaken) -> None:
    competition, others = league.season.competitions[event.competition], event.clubs
    competition.placings = None
    if event.phase == competition.phases[0].name:
        entrants = competition.entrants or ()
        competition.entrants = tuple(each and others.get(each, each) for each in entrants)
    for tie in _ties_from(competition, event.phase):
        tie.clubs = _mapped(tie.clubs, others)
        if tie.verdict and tie.verdict.winner in others:
            tie.verdict = replace(tie.verdict, winner=others[tie.verdict.winner])


@folds
def _sides_replaced(league: League, seq: int, event: SidesReplaced) -> None:
    for fixture in (league.season.fixtures[game] for game in event.games):
        fixture.home, fixture.away = _mapped((fixture.home, fixture.away), event.clubs)
        fixture.seats = _mapped(fixture.seats, event.clubs)
        fixture.seals = {
            club: seal for club, seal in fixture.seals.items() if club not in event.clubs
        }


FACTS = (GroupReopened, TieReopened, PlacesTaken, SidesReplaced)
