"""Adding a competition's fixtures to a season, and calling off those that are not needed."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rules.competition.standings import Result
from rules.core.events import ClubId
from rules.season.competitions.state import Competition, Date
from rules.season.facts import FixturesCancelled, FixturesSet, Pairing
from rules.season.office import Office
from rules.season.state import Season, game_id

Game: TypeAlias = tuple[Date, tuple[ClubId, ClubId]]
"""When it is played, and its `(home, away)`."""


def add_fixtures(
    office: Office,
    competition: Competition,
    phase: str,
    meetings: Sequence[Iterable[Game]],
    *,
    neutral: bool,
) -> list[tuple[str, ...]]:
    """Number the games of some groups or ties by date, and return the ids of each one's."""
    league, season = office.league, office.league.season
    games = [(date, at, clubs) for at, each in enumerate(meetings) for date, clubs in each]
    games.sort(key=lambda game: game[0])
    ids: list[list[str]] = [[] for _ in meetings]
    pairings = []
    for number, (date, at, (home, away)) in enumerate(games, start=len(season.fixtures) + 1):
        ids[at].append(game_id(league.slug, season.number, number))
        pairings.append(
            Pairing(
                game=ids[at][-1],
                competition=competition.id,
                division=competition.division,
                phase=phase,
                week=date.week,
                round=date.round,
                home=home,
                away=away,
                neutral=neutral,
            )
        )
    if pairings:
        office.note(
            FixturesSet(fixtures=tuple(pairings), weeks=season.weeks, rule=competition.rule)
        )
    return [tuple(each) for each in ids]


def cancel_fixtures(office: Office, games: Iterable[str], *, reason: str, rule: str) -> None:
    """Call off those of the games that are not over."""
    fixtures = office.league.season.fixtures
    if waiting := tuple(game for game in games if not fixtures[game].is_over):
        office.note(FixturesCancelled(games=waiting, reason=reason, rule=rule))


def results_of(season: Season, games: Iterable[str]) -> list[Result]:
    return [result for game in games if (result := season.fixtures[game].result)]
