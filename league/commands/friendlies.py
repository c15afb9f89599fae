"""Scheduling and cancelling friendlies."""

from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.queries import games
from rules.season.friendlies import FriendlyCancelled, FriendlyScheduled
from rules.season.rulings.dates import first_open_week
from rules.season.week import open_games


def schedule_friendly(
    viewer: Viewer, home: str, away: str, *, week: int | None = None, neutral: bool = False
) -> games.Game:
    """By default it is played in the first week that takes orders."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        league = desk.league
        home, away = league.find_club(home), league.find_club(away)
        week = first_open_week(league.season) if week is None else week
        desk.enter(FriendlyScheduled(by=by, home=home, away=away, week=week, neutral=neutral))
        if not league.season.locked:
            open_games(desk)
    return games.game(viewer, next(reversed(league.season.fixtures)))


def cancel_friendly(viewer: Viewer, game: str, reason: str) -> games.Game:
    by = viewer.as_commissioner()
    game = games.game_row(viewer, game).game
    with desk_for(viewer) as desk:
        desk.enter(FriendlyCancelled(by=by, game=game, reason=reason))
        desk.vault.forget(game)
    return games.game(viewer, game)
