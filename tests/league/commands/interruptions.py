"""A week that stops part of the way, as it does when the power goes."""

from league.commands.desk import desk_of
from league.commands.playing import play_frozen
from rules.season.week import move_on


def cut_short(slug, *, played):
    """Freeze the week's games, play so many of them, and enter no result."""
    with desk_of(slug) as desk:
        move_on(desk)
    games = [fixture.game for fixture in desk.league.season.frozen()]
    play_frozen(desk.league, games[:played])
