"""Orders as a manager may send them, for the API's document."""

from typing import Any, TypeAlias

from msgspec import Struct, defstruct

from rules.hockey.orders import Orders, Reshuffle

Named: TypeAlias = int | str
"""A player's number, or his name."""

_Line: TypeAlias = tuple[Named, Named, Named]
_Pair: TypeAlias = tuple[Named, Named]
_Four: TypeAlias = tuple[Named, Named, Named, Named]
_Five: TypeAlias = tuple[Named, Named, Named, Named, Named]


def _with_names(name: str, form: type[Struct], about: str, **kinds: Any) -> type[Struct]:
    fields = [(field, kind | None, None) for field, kind in kinds.items()]
    return defstruct(
        name, fields, bases=(form,), module=__name__, namespace={"__doc__": about}, kw_only=True
    )


_LaterLines = _with_names(
    "LaterLines",
    Reshuffle,
    "Changes for later in a game. The fourth line and the third pair stay as they are.",
    lines=tuple[_Line, _Line, _Line],
    pairs=tuple[_Pair, _Pair],
)

HockeyOrders = _with_names(
    "HockeyOrders",
    Orders,
    "A hockey team's orders, which hold until they are replaced. Name a player by number or name."
    " Whatever is null is worked out before each game.",
    lines=tuple[_Line, _Line, _Line, _Line],
    pairs=tuple[_Pair, _Pair, _Pair],
    power_play=tuple[_Five, _Five, _Five],
    penalty_kill=tuple[_Four, _Four, _Four],
    goalie=Named,
    backup=Named,
    extra_attacker=Named,
    shootout=tuple[Named, ...],
    third_period=_LaterLines,
    overtime=_LaterLines,
)
