"""Playing a league's weeks."""

from collections.abc import Callable

from msgspec import Struct

from games import frozen
from games.verify import Progress
from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_of
from league.projections.models import LeagueRow
from rules.core.charts import Charts
from rules.season.week import move_on

PlayRound = Callable[[str, list[str], Charts], None]
"""Sees that a league's frozen games are played."""


class Advanced(Struct, frozen=True):
    """Where the league now stands, and how many games it took to get there."""

    season: int
    week: int
    games: int


def advance(
    viewer: Viewer, *, weeks: int = 0, seasons: int = 0, progress: Progress | None = None
) -> Advanced:
    """Play so many weeks, or to the end of so many seasons. Each week is safe once played."""
    viewer.as_commissioner()
    league = LeagueRow.objects.get(league=viewer.league)
    last_season = league.season + seasons
    games = done = 0
    while done < weeks or league.season < last_season:
        week = (league.season, league.week)
        games += play_turn(viewer.league, league.turn)
        league.refresh_from_db()
        done += week != (league.season, league.week)
        if progress:
            left = (last_season - league.season) * league.weeks - league.week + 1
            progress(done, weeks or done + left)
    return Advanced(league.season, league.week, games)


def play_turn(slug: str, turn: int, play_round: PlayRound = frozen.play_frozen) -> int:
    """Play that turn unless it is over, and return how many results this call entered.

    It takes up a turn that was cut short, and two callers at once play it only once.
    """
    entered = 0
    while True:
        with desk_of(slug) as desk:
            if desk.league.turn != turn:
                return entered
            entered += _enter_results(desk)
            move_on(desk)
            games = [fixture.game for fixture in desk.league.season.frozen()]
        if not games:
            return entered
        play_round(slug, games, Charts(desk.league.charts))


def _enter_results(desk: Desk) -> int:
    """Enter the round's results in fixture order, if all of them are in."""
    games = [fixture.game for fixture in desk.league.season.frozen()]
    results = frozen.finished(games)
    if len(results) < len(games):
        return 0
    for game in games:
        desk.enter(results[game])
        desk.vault.forget(game)
    return len(games)
