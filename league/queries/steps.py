"""Stepping through a stored game."""

from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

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
from rules.core.events import Event
from rules.core.game import IncidentReported
from rules.core.scoreboard import GameState
from rules.core.visibility import Sight
from rules.core.words import words


class Highlight(Struct, frozen=True, kw_only=True):
    seq: int
    kind: str
    """Such as `Goal`."""
    text: str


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
    return _retold(row, lines, viewer.sight)


def retelling_so_far(row: GameRow) -> Retelling:
    """A board that is being played is told to everyone as it is to the public."""
    return _retold(row, log.read(row.stream), Sight())


def highlights(told: Retelling, steps: Iterable[Step]) -> list[Highlight]:
    events = told.counting()

    def kind_of(event: Event) -> str | None:
        if isinstance(event, IncidentReported):
            return words(event.kind).capitalize()
        return told.sport.highlight(event)

    return [
        Highlight(seq=step.seq, kind=kind, text=step.text)
        for step in steps
        if step.seq in events and (kind := kind_of(events[step.seq]))
    ]


def _retold(row: GameRow, lines: Iterable[bytes], sight: Sight) -> Retelling:
    charts = Charts(charts_by_digest(row.league_id, charts_named_by(row.stream)))
    return Retelling(row.stream, lines, charts, sight, first=row.first, last=row.last)
