"""One step of a game, with the ways on from it."""

from bisect import bisect_right
from collections.abc import Iterable

from msgspec import Struct

from games.steps import Step
from league.access.viewer import Viewer
from league.queries.games import game_row
from league.queries.steps import Highlight, highlights, retelling
from rules.core.game import DiceSource
from rules.core.scoreboard import GameState

_NEARBY = 4


class Ways(Struct, frozen=True):
    """The nearest event of some kind on either side, if there is one."""

    back: int | None
    on: int | None


class Position(Struct, frozen=True, kw_only=True):
    stream: str
    dice: DiceSource
    sides: list[str]
    step: Step
    state: GameState
    number: int
    total: int
    """Among the steps that the viewer may see."""
    first: int
    last: int
    steps: Ways
    rolls: Ways
    moments: Ways
    grounds: list[Step]
    nearby: list[Step]
    highlights: list[Highlight]


def game_position(viewer: Viewer, game: str, at: int | None = None) -> Position:
    """Return the step at an event, or the last before it if the viewer may not see that one."""
    row = game_row(viewer, game)
    told = retelling(viewer, row)
    state = told.state_after(told.first if at is None else at)
    steps = list(told.steps())
    index = max(bisect_right(steps, at or 0, key=lambda step: step.seq) - 1, 0)
    step, moments = steps[index], highlights(told, steps)
    names = {seat.club: seat.name for seat in told.opening.seats}
    return Position(
        stream=row.stream,
        dice=told.opening.dice,
        sides=[names[club] for club in row.clubs if club in names],
        step=step,
        state=state,
        number=index + 1,
        total=len(steps),
        first=steps[0].seq,
        last=steps[-1].seq,
        steps=_ways(step, steps),
        rolls=_ways(step, (each for each in steps if each.roll)),
        moments=_ways(step, moments),
        grounds=[each for each in steps if each.seq in step.because],
        nearby=steps[max(index - _NEARBY, 0) : index + _NEARBY + 1],
        highlights=moments,
    )


def _ways(here: Step, among: Iterable[Step | Highlight]) -> Ways:
    numbers = [each.seq for each in among]
    return Ways(
        back=max((seq for seq in numbers if seq < here.seq), default=None),
        on=min((seq for seq in numbers if seq > here.seq), default=None),
    )
