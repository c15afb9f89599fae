"""Stepping through a stored game."""

from itertools import islice

from games import log
from games.steps import Retelling, Step
from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.queries.audits import charts_named_by
from league.queries.charts import charts_by_digest
from league.queries.games import game_row
from league.queries.paging import EVERYTHING, Window
from rules.core.charts import Charts
from rules.core.errors import Conflict
from rules.core.scoreboard import GameState


def game_steps(
    viewer: Viewer, game: str, window: Window = EVERYTHING, *, states: bool = False
) -> list[Step]:
    """Return the events that the viewer may see, in words. `states` adds the state after each."""
    row = game_row(viewer, game)
    steps = retelling(viewer, row).steps(after=window.after, states=states)
    return list(islice(steps, window.limit))


def game_state(viewer: Viewer, game: str, after: int) -> GameState:
    return retelling(viewer, game_row(viewer, game)).state_after(after)


def retelling(viewer: Viewer, row: GameRow, *, opening_will_do: bool = False) -> Retelling:
    """Nobody is told a game until its result is in the league's stream."""
    game, closed = row.stream, row.closed_by is not None
    lines = list(log.read(game, until=None if closed else 1))
    if not closed and not (opening_will_do and lines):
        raise Conflict("not_played", f"{game} has not been played to its end, so it has no steps.")
    charts = Charts(charts_by_digest(viewer.league, charts_named_by(game)))
    return Retelling(game, lines, charts, viewer.sight, first=row.first, last=row.last)
