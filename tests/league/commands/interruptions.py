"""A week that stops part of the way, as it does when the power goes."""

from games import frozen
from league.commands.desk import desk_of
from rules.core.charts import Charts
from rules.season.week import move_on


def cut_short(slug, *, played):
    """Freeze the week's games, play so many of them, and enter no result."""
    with desk_of(slug) as desk:
        move_on(desk)
    games = [fixture.game for fixture in desk.league.season.frozen()]
    frozen.play_frozen(slug, games[:played], Charts(desk.league.charts))
