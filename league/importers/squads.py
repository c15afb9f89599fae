"""Reads files of players, in the columns that a sport describes."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from league.importers.cells import read_name, read_value
from league.importers.headings import Layout
from league.importers.table import Row, read_table
from league.importers.upload import Upload
from rules.core.columns import Column
from rules.core.errors import Fault, Refused
from rules.season.names import name_key

_WHO = (
    Column(key="club", aliases=("team", "club name", "team name"), required=True),
    Column(key="name", aliases=("player", "player name", "full name"), required=True),
    Column(key="division", aliases=("div",)),
)
_OVERFLOW = (
    "The row has more cells than there are headings, so its values may be in the wrong columns. "
    'Put quotation marks around a value with a comma in it, like "8,25".'
)


class SquadRow(Struct, frozen=True, kw_only=True):
    place: str
    club: str
    division: str | None
    """As it was typed: a name or a number."""
    name: str
    values: dict[str, int | str]
    """The filled cells of the sport's columns, by key."""


class SquadsFile(Struct, frozen=True):
    rows: list[SquadRow]
    """The players that could be read, in the files' order. Use them only if there is no fault."""
    faults: list[Fault]
    notes: list[str]


def read_squads(
    uploads: Sequence[Upload], columns: Sequence[Column], *, encoding: str | None = None
) -> SquadsFile:
    """Read the players and every fault. Only files that cannot be read at all raise `Refused`."""
    layout = Layout("squads", (*_WHO, *columns))
    tables, refusals = [], []
    for upload in uploads:
        try:
            tables.append(read_table(upload, [layout], encoding=encoding))
        except Refused as refusal:
            refusals.append(refusal)
    if refusals:
        raise _as_one(refusals)

    rows, faults, notes = [], [], []
    for table in tables:
        faults += table.faults
        rows += [player for row in table.rows if (player := _player(row, columns, faults))]
        notes += [*table.notes, *table.ignored_columns()]
    return SquadsFile(rows, [*faults, *_namesakes(rows), *_split_clubs(rows)], notes)


def _as_one(refusals: Sequence[Refused]) -> Refused:
    message = " ".join(dict.fromkeys(refusal.message for refusal in refusals))
    faults = [fault for refusal in refusals for fault in refusal.faults]
    return Refused(refusals[0].code, message, faults)


def _player(row: Row, columns: Sequence[Column], faults: list[Fault]) -> SquadRow | None:
    """A player with a bad rating is kept, so that faults in his name and club are found too."""
    if row.overflows:
        faults.append(Fault(row.place, _OVERFLOW))
        return None
    club, name = (row.read(key, read_name, faults) for key in ("club", "name"))
    division = row.read("division", read_name, faults) if "division" in row.cells else None
    values = {
        column.key: value
        for column in columns
        if (value := row.read(column.key, partial(read_value, column), faults)) is not None
    }
    if club is None or name is None:
        return None
    return SquadRow(place=row.place, club=club, division=division, name=name, values=values)


def _namesakes(rows: Sequence[SquadRow]) -> Iterator[Fault]:
    seen: dict[tuple[str, str], SquadRow] = {}
    for row in rows:
        first = seen.setdefault((name_key(row.club), name_key(row.name)), row)
        if first is not row:
            yield Fault(
                row.place,
                f"{row.club} already has {first.name}, at {first.place}. "
                "Remove one row, or tell two players apart with an initial.",
            )


def _split_clubs(rows: Sequence[SquadRow]) -> Iterator[Fault]:
    """Report the first row of each division that a club is in after its first."""
    clubs: dict[str, dict[str, SquadRow]] = {}
    for row in rows:
        if row.division:
            clubs.setdefault(name_key(row.club), {}).setdefault(name_key(row.division), row)
    for first, *others in (divisions.values() for divisions in clubs.values()):
        for row in others:
            yield Fault(
                row.place,
                f'{row.club} is in division "{row.division}" here, but in "{first.division}" at '
                f"{first.place}. A club plays in one division.",
            )
