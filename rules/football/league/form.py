"""Reading JSON that a manager wrote, and keeping every fault instead of stopping at the first."""

from collections.abc import Mapping
from typing import TypeVar, cast

from msgspec import Struct

from rules.core.errors import Fault, suggestion
from rules.core.events import ClubId, Json
from rules.football.league.names import spelling
from rules.season.finder import Finder
from rules.season.names import LONGEST_NAME
from rules.season.state import League, Player

C = TypeVar("C", bound=str)

_MOST_ITEMS = 40
"""No list in orders comes near this, and reading on would only bury the faults that matter."""

_KINDS: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a number",
    float: "a decimal number",
    bool: "true or false",
    type(None): "empty",
}


class Form:
    """Each method reads the value at one place. If it cannot, it adds a fault and returns None."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._finders: dict[ClubId, Finder] = {}

    def fault(self, place: str, message: str) -> None:
        self.faults.append(Fault(place, message))

    def fields(self, place: str, value: object, shape: type[Struct]) -> Json | None:
        """Read an object that may have only the fields of `shape`."""
        known = shape.__struct_fields__
        if not isinstance(value, dict):
            self._wrong_kind(place, value, f"an object with the fields {', '.join(known)}")
            return None
        for key in [_shown(key) for key in value if key not in known]:
            hint = suggestion(key, known) or f" The fields are {', '.join(known)}."
            self.fault(f"{place}.{key}" if place else key, f"There is no such field.{hint}")
        return value

    def items(self, place: str, value: object) -> dict[str, object] | None:
        """Read a list, as its items by place. One that is left out is empty."""
        if value is None:
            return {}
        if not isinstance(value, list | tuple):
            self._wrong_kind(place, value, "a list")
            return None
        if len(value) > _MOST_ITEMS:
            self.fault(place, f"It has {len(value):,} items, which is far too many.")
            return None
        return {f"{place}[{index}]": item for index, item in enumerate(value)}

    def flag(self, place: str, value: object) -> bool:
        """Read true or false. One that is left out is false."""
        if not isinstance(value, bool | None):
            self._wrong_kind(place, value, "true or false")
        return value is True

    def code(self, place: str, value: object, names: Mapping[C, str]) -> C | None:
        """Read a code or its full name, in any case. It may be left out."""
        if isinstance(value, str) and value in names:
            return cast(C, value)
        choices = f"one of {', '.join(names)}"
        if isinstance(value, str):
            typed = spelling(value)
            for code, name in names.items():
                if typed in (code.lower(), spelling(name)):
                    return code
            self.fault(place, f'"{_shown(value)}" is not known. It must be {choices}.')
        elif value is not None:
            self._wrong_kind(place, value, choices)
        return None

    def player(self, place: str, value: object, league: League, club: ClubId) -> Player | None:
        """Find the one player of a club's squad who has this number or name."""
        if club not in self._finders:
            names = {player.id: player.name for player in league.squad(club)}
            self._finders[club] = Finder(names, league.clubs[club].name)
        found = self._finders[club].find(value, place, self.faults)
        return None if found is None else league.players[found]

    def _wrong_kind(self, place: str, value: object, wanted: str) -> None:
        kind = _KINDS.get(type(value), "something else")
        self.fault(place, f"It must be {wanted}, but it is {kind}.")


def _shown(value: object) -> str:
    """Return what the manager typed, made safe and short enough to quote."""
    return "".join(each if each.isprintable() else "?" for each in str(value)[:LONGEST_NAME])
