"""Working out a new league's divisions from the division column of its squad files."""

import re
from collections.abc import Sequence

from msgspec import Struct

from rules.core.errors import Fault, suggestion
from rules.season.names import name_key
from rules.season.squad_files import SquadRow

_NUMBERED = re.compile(r"(?:div(?:ision)?\.? ?)?(\d{1,3})(?:\.0)?")


class Divisions(Struct, frozen=True):
    names: Sequence[str]
    """From the top."""
    clubs: dict[str, int]
    """Each club's division, counted from 1, in the order that the clubs first appear."""
    conferences: dict[str, str]
    """By the division's name, for those that are in one."""


def divisions_of(
    rows: Sequence[SquadRow], existing: Sequence[str] | None, faults: list[Fault]
) -> Divisions:
    """Numbered divisions rank by their numbers, and named ones as they first appear."""
    first_rows: dict[str, SquadRow] = {}
    for row in rows:
        first = first_rows.setdefault(name_key(row.club), row)
        if row.division and not first.division:
            first_rows[name_key(row.club)] = row
    names = existing or division_names(
        [row.division for row in first_rows.values() if row.division]
    )
    clubs = {}
    for row in first_rows.values():
        number = division_number(names, row.division or "")
        clubs[row.club] = number or 1
        if row.division and not number:
            hint = suggestion(row.division, names)
            faults.append(Fault(row.place, f'There is no division "{row.division}".{hint}'))
        elif not row.division and not existing and len(names) > 1:
            faults.append(Fault(row.place, f"{row.club} has no division, though others have."))
    conferences = {
        names[clubs[row.club] - 1]: row.conference for row in first_rows.values() if row.conference
    }
    return Divisions(names, clubs, conferences)


def division_number(names: Sequence[str], typed: str) -> int | None:
    """Return the division that has that name, or else that number."""
    numbers: dict[int | str, int] = {number: number for number in range(1, len(names) + 1)}
    numbers |= {_key(name): number for number, name in enumerate(names, start=1)}
    return numbers.get(_key(typed))


def division_names(typed: Sequence[str]) -> list[str]:
    spellings = {_key(name): name for name in typed}
    numbers = sorted(key for key in spellings if isinstance(key, int))
    if len(numbers) < len(spellings):
        return list(spellings.values())
    return [f"Division {number}" for number in numbers or [1]]


def _key(name: str) -> int | str:
    numbered = _NUMBERED.fullmatch(name_key(name))
    return int(numbered[1]) if numbered else name_key(name)
