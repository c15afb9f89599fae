"""What closing a season would bring, as far as no dice are needed to know."""

from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from rules.core.events import Event
from rules.core.live import LiveTable
from rules.season.closing import plan_closing
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


class Foreseen(NamedTuple):
    events: list[Event]
    left_to_chance: tuple[str, ...]
    """The steps from the first that rolls. What that one does before it rolls is in `events`."""


class _RollNeeded(Exception):
    pass


class _NoDice:
    def roll(self, sides: int, /) -> int:
        raise _RollNeeded


def foresee(league: League, sport: Sport) -> Foreseen:
    """Take a copy of the league through the rest of its closing, and stop at the first roll."""
    table = LiveTable(_NoDice())
    office = Office(deepcopy(league), table)
    if not league.season.ended:
        plan_closing(office, sport)
    steps = office.league.season.closing
    with suppress(_RollNeeded):
        while steps:
            sport.closing_steps[steps[0]](office)
            steps = steps[1:]
    return Foreseen(table.events, steps)
