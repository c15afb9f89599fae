"""What a match is given: each side's team sheet, and the occasion."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from rules.core.errors import Fault
from rules.core.events import PlayerId
from rules.football.positions import Position
from rules.football.units import Span

STARTERS = 11
MOST_BENCH_OUTFIELDERS = 4
MOST_MARKERS = 2
MOST_CAPS = 1000

NSL = Span(1, Decimal("12.5"), places=6)
CMA = Span(0, 10_000, places=6)

Rating: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
Caps: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_CAPS)]
Level: TypeAlias = Annotated[int, Meta(ge=0, le=10)]
Goals: TypeAlias = Annotated[int, Meta(ge=0)]
Morale: TypeAlias = Literal[-2, -1, 0, 1, 2, 5]
"""5 is for a cup side that meets one from a higher division (rule 4.7)."""


class Player(Struct, frozen=True, kw_only=True):
    """A player as he is at kick-off. On the bench he needs no slot."""

    id: PlayerId
    """No two players in a match share one, even stand-ins on opposite sides."""
    name: str
    position: Position
    """His natural position."""
    nsl: Decimal
    leadership: Rating
    determination: Rating
    ethic: Rating
    discipline: Rating
    stamina: Annotated[int, Meta(ge=1)]
    caps: Caps = 0


class Starter(Player, frozen=True, kw_only=True):
    plays: Position
    """His slot today. The rules of a match go by this."""


class Marking(Struct, frozen=True, kw_only=True):
    """An order to mark an opponent (rule 11.16). It may turn out to have no effect."""

    marker: PlayerId
    target: PlayerId | None
    """None if the other side has no such player."""


class TeamSheet(Struct, frozen=True, kw_only=True):
    """A seat's `sheet`. In sheet order, the bench follows the starters."""

    style: str | None = None
    """As ordered. The match decides whether it is known and legal, as it does for the tactic."""
    tactic: str | None = None
    captain: PlayerId
    starters: tuple[Starter, ...]
    bench: tuple[Player, ...] = ()
    markers: tuple[Marking, ...] = ()
    grudge: bool = False
    boost: bool = False
    morale: Morale = 0
    cma: Decimal = Decimal(0)
    physio: Level = 0
    scout: Level = 0

    @property
    def players(self) -> tuple[Player, ...]:
        return self.starters + self.bench


class Occasion(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A match's `context`."""

    neutral: bool = False
    winner_needed: bool = False
    first_leg: tuple[Goals, Goals] | None = None
    """In a second leg, the goals that today's home side and today's away side have already."""

    def is_level(self, home: int, away: int) -> bool:
        """Whether this score leaves the tie level, on goals and then on away goals (rule 4.3)."""
        if self.first_leg is None:
            return home == away
        home_before, away_before = self.first_leg
        return home + home_before == away + away_before and home_before == away


def sheet_faults(sheet: TeamSheet) -> Iterator[Fault]:
    """Yield, by field, whatever makes a sheet impossible to play."""
    yield from _number_faults(sheet)
    yield from _selection_faults(sheet)
    yield from _marking_faults(sheet.markers)


def _number_faults(sheet: TeamSheet) -> Iterator[Fault]:
    if sheet.cma not in CMA:
        yield Fault("cma", f"It must be {CMA}.")
    for field, players in (("starters", sheet.starters), ("bench", sheet.bench)):
        for index, player in enumerate(players):
            if player.nsl not in NSL:
                yield Fault(f"{field}[{index}].nsl", f"It must be {NSL}.")


def _selection_faults(sheet: TeamSheet) -> Iterator[Fault]:
    outfielders = [starter.id for starter in sheet.starters if starter.plays != "GK"]
    in_goal = len(sheet.starters) - len(outfielders)
    reserve_keepers = sum(player.position == "GK" for player in sheet.bench)
    if len(sheet.starters) != STARTERS:
        yield Fault("starters", f"There must be {STARTERS}, not {len(sheet.starters)}.")
    if in_goal != 1:
        yield Fault("starters", f"Exactly one must play GK, not {in_goal}.")
    if reserve_keepers > 1 or len(sheet.bench) - reserve_keepers > MOST_BENCH_OUTFIELDERS:
        most = f"one keeper and {MOST_BENCH_OUTFIELDERS} outfielders"
        yield Fault("bench", f"It may hold at most {most} (rule 15.1).")
    if sheet.captain not in outfielders:
        yield Fault("captain", "The captain must start, and not in goal (rule 9.2).")


def _marking_faults(orders: tuple[Marking, ...]) -> Iterator[Fault]:
    if len(orders) > MOST_MARKERS:
        yield Fault("markers", f"There may be at most {MOST_MARKERS} (rule 11.16).")
    if _repeats(order.marker for order in orders):
        yield Fault("markers", "A player may mark only one opponent (rule 11.16).")
    if _repeats(order.target for order in orders if order.target is not None):
        yield Fault("markers", "Two players may not mark the same opponent (rule 11.16).")


def _repeats(players: Iterable[PlayerId]) -> bool:
    listed = list(players)
    return len(set(listed)) < len(listed)
