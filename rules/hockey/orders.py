"""Standing orders: every decision that a coach would make in a game, made beforehand."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.core.errors import Fault
from rules.core.events import PlayerId
from rules.core.forms import Form
from rules.hockey.cards import Group

Style: TypeAlias = Literal["1/1", "2/2", "3/2", "3/3"]
"""Offense, then the number of forecheckers."""
Attack: TypeAlias = Literal["shoot", "balanced", "patient"]

Line: TypeAlias = tuple[PlayerId, PlayerId, PlayerId]
"""LW, C, RW."""
Pair: TypeAlias = tuple[PlayerId, PlayerId]
"""LD, RD."""
PowerPlayUnit: TypeAlias = tuple[PlayerId, PlayerId, PlayerId, PlayerId, PlayerId]
"""LW, C, RW, LD, RD. A forward may play the point (rule 19.12)."""
KillUnit: TypeAlias = tuple[PlayerId, PlayerId, PlayerId, PlayerId]
"""LW, RW, LD, RD."""

Places: TypeAlias = Sequence[tuple[Group, ...]]
"""For each place in a line or unit, the groups that may fill it. The usual one is first."""

_FORWARD: tuple[Group, ...] = ("forward",)
_DEFENSEMAN: tuple[Group, ...] = ("defenseman",)
_POINT: tuple[Group, ...] = ("defenseman", "forward")
LINE: Places = (_FORWARD,) * 3
PAIR: Places = (_DEFENSEMAN,) * 2
POWER_PLAY: Places = (*LINE, _POINT, _POINT)
PENALTY_KILL: Places = (_FORWARD, _FORWARD, *PAIR)


class Numbering(Form, frozen=True, kw_only=True):
    """The numbers that a home side gives its first three lines, for charts 22 to 25."""

    top: Literal[1, 2, 3] = 1
    second: Literal[1, 2, 3] = 2
    checking: Literal[1, 2, 3] = 3

    def __post_init__(self) -> None:
        if len({self.top, self.second, self.checking}) < 3:
            raise ValueError("The top, second and checking lines each need their own number.")


class Reshuffle(Form, frozen=True, kw_only=True):
    """Changes for later in a game. The fourth line and the third pair stay as they are."""

    lines: tuple[Line, Line, Line] | None = None
    pairs: tuple[Pair, Pair] | None = None
    numbering: Numbering | None = None


class Styles(Form, frozen=True, kw_only=True):
    normal: Style = "2/2"
    late_leading: Style = "2/2"
    late_trailing: Style = "3/3"


class PullGoalie(Form, frozen=True, kw_only=True):
    cards_left: Annotated[int, Meta(ge=0, le=2)] = 2
    max_deficit: Annotated[int, Meta(ge=1, le=3)] = 2


class Orders(Form, frozen=True, kw_only=True):
    """Whatever is null is worked out before each game: see `rules.hockey.lineup`."""

    lines: tuple[Line, Line, Line, Line] | None = None
    pairs: tuple[Pair, Pair, Pair] | None = None
    power_play: tuple[PowerPlayUnit, PowerPlayUnit, PowerPlayUnit] | None = None
    penalty_kill: tuple[KillUnit, KillUnit, KillUnit] | None = None
    goalie: PlayerId | None = None
    backup: PlayerId | None = None
    extra_attacker: PlayerId | None = None
    shootout: tuple[PlayerId, ...] | None = None
    numbering: Numbering = Numbering()
    third_period: Reshuffle | None = None
    overtime: Reshuffle | None = None
    """What this leaves out stays as it was in the third period."""
    style: Styles = Styles()
    attack: Attack = "balanced"
    dump: Literal["never", "weak_shooters", "always"] = "weak_shooters"
    chase: Literal["wing", "center"] = "wing"
    """Who should be first after a dumped puck. The center must roll for it (chart 17)."""
    kill: Literal["ice", "skate", "play", "mixed"] = "mixed"
    goon: Literal["never", "down_three", "always"] = "never"
    answer_goon: Literal["never", "if_as_tough", "always"] = "if_as_tough"
    protect_lead: bool = True
    pull_goalie: PullGoalie = PullGoalie()
    replace_goalie_after: Literal[0, 3, 4, 5, 6, 7, 8, 9] = 5
    """0 is never."""


_Listing: TypeAlias = list[tuple[str, PlayerId, tuple[Group, ...]]]
"""Players of whom none may be named twice: each one's field, and the groups allowed there."""


def order_faults(
    orders: Orders, roster: Mapping[PlayerId, Group], names: Mapping[PlayerId, str]
) -> Iterator[Fault]:
    """Yield, by field, each player who is not on the roster, out of place or named twice."""
    for listing in _listings(orders):
        seen: dict[PlayerId, str] = {}
        for place, player, groups in listing:
            if player not in roster:
                yield Fault(place, f"Player {player} is not on this team.")
            elif roster[player] not in groups:
                yield Fault(place, f"It takes a {' or a '.join(groups)}, not a {roster[player]}.")
            elif seen.setdefault(player, place) != place:
                yield Fault(place, f"{names[player]} is already at {seen[player]}.")
    yield from _promotion_faults(orders)


def _listings(orders: Orders) -> Iterator[_Listing]:
    yield _listing("lines", orders.lines, LINE)
    yield _listing("pairs", orders.pairs, PAIR)
    for name, later in _reshuffles(orders):
        yield _listing(f"{name}.lines", later.lines, LINE)
        yield _listing(f"{name}.pairs", later.pairs, PAIR)
    for index, five in enumerate(orders.power_play or ()):
        yield _unit(f"power_play[{index}]", five, POWER_PLAY)
    for index, four in enumerate(orders.penalty_kill or ()):
        yield _unit(f"penalty_kill[{index}]", four, PENALTY_KILL)
    goalies = (("goalie", orders.goalie), ("backup", orders.backup))
    yield [(place, player, ("goalie",)) for place, player in goalies if player is not None]
    if orders.extra_attacker is not None:
        yield [("extra_attacker", orders.extra_attacker, _FORWARD)]
    shooters = orders.shootout or ()
    yield _unit("shootout", shooters, [_FORWARD + _DEFENSEMAN] * len(shooters))


def _listing(field: str, units: Sequence[Sequence[PlayerId]] | None, places: Places) -> _Listing:
    return [
        entry
        for index, unit in enumerate(units or ())
        for entry in _unit(f"{field}[{index}]", unit, places)
    ]


def _unit(field: str, unit: Sequence[PlayerId], places: Places) -> _Listing:
    return [(f"{field}[{index}]", player, places[index]) for index, player in enumerate(unit)]


def _reshuffles(orders: Orders) -> list[tuple[str, Reshuffle]]:
    named = (("third_period", orders.third_period), ("overtime", orders.overtime))
    return [(name, later) for name, later in named if later]


def _promotion_faults(orders: Orders) -> Iterator[Fault]:
    fixed = [player for units in (orders.lines, orders.pairs) if units for player in units[-1]]
    for name, later in _reshuffles(orders):
        lines = _listing(f"{name}.lines", later.lines, LINE)
        for place, player, _ in lines + _listing(f"{name}.pairs", later.pairs, PAIR):
            if player in fixed:
                yield Fault(place, "Nobody moves up from the fourth line or the third pair.")
