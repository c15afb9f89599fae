"""Reads files of players, in the layouts that a sport describes."""

from collections.abc import Sequence
from functools import partial

from league.importers.cells import read_value
from league.importers.table import Row, read_tables
from league.importers.upload import Upload
from rules.core.errors import Fault, Refused
from rules.season.names import name_key
from rules.season.sizes import check_players, check_squads
from rules.season.squad_files import FileRow, SquadFiles, Squads

_OVERFLOW = (
    "The row has more cells than there are headings, so its values may be in the wrong columns. "
    'Put quotation marks around a value with a comma in it, like "8,25".'
)


def read_squads(
    uploads: Sequence[Upload], files: SquadFiles, *, encoding: str | None = None
) -> Squads:
    """Read the players and every fault. Only files that cannot be read at all raise `Refused`."""
    tables, refusals = [], []
    for upload in uploads:
        try:
            tables += read_tables(upload, files.layouts, encoding=encoding)
        except Refused as refusal:
            refusals.append(refusal)
        check_players(sum(len(table.rows) for table in tables))
    if refusals:
        raise _as_one(refusals)

    rows, faults, notes = [], [], []
    for table in tables:
        faults += table.faults
        rows += [read for row in table.rows if (read := read_row(row, faults))]
        notes += [*table.notes, *table.ignored_cells()]
    squads = files.gather(rows)
    check_squads(name_key(row.club) for row in squads.rows)
    return Squads(squads.rows, [*faults, *squads.faults], [*notes, *squads.notes])


def _as_one(refusals: Sequence[Refused]) -> Refused:
    message = " ".join(dict.fromkeys(refusal.message for refusal in refusals))
    faults = [fault for refusal in refusals for fault in refusal.faults]
    return Refused(refusals[0].code, message, faults)


def read_row(row: Row, faults: list[Fault]) -> FileRow | None:
    """Return the cells that can be read, and add a fault for each of the others."""
    if row.overflows:
        faults.append(Fault(row.place, _OVERFLOW))
        return None
    layout = row.header.layout
    values = {
        column.key: value
        for column in layout.columns
        if (value := row.read(column.key, partial(read_value, column), faults)) is not None
    }
    return FileRow(place=row.place, layout=layout.name, values=values)
