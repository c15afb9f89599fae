"""A workbook's divisions: those that its league has, and those that only its past tables have."""

from collections.abc import Iterable, Sequence

from league.importers.divisions import division_names, division_number
from league.workbook.plans import AWARDS, DIVISIONS
from league.workbook.reading import ReadBook
from rules.core.errors import suggestion
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import YES
from rules.season.moving_in.events import SheetRow
from rules.season.names import name_key

_GONE = (sheets.FORMER, sheets.FORMER_GUEST)
_NO_DIVISION = (sheets.NATION, sheets.JOINING, sheets.GUEST, *_GONE)
_IF_FORMER = f' One that is gone belongs on "{DIVISIONS}", with yes under "Former".'


def number_divisions(book: ReadBook) -> tuple[list[str], list[str]]:
    """Put numbers in the place of divisions' names. Return the present ones, and the former."""
    listed = sorted(book.sheets[DIVISIONS], key=lambda row: int(row.cells.get("level", 1001)))
    clubs = book.sheets[sheets.CLUBS]
    playing = [row for row in clubs if row.cells.get("status") not in _NO_DIVISION]
    names = _names(row for row in listed if row.cells.get("former") != YES)
    names = names or division_names(_names(playing))
    gone = _names(row for row in listed if row.cells.get("former") == YES)
    former = sorted((name for name in gone if not division_number(names, name)), key=name_key)
    for row in playing if names[1:] else ():
        if "division" not in row.cells:
            book.fault(row, "Division", f"It is empty. Choose from: {', '.join(names)}.")
    for row in clubs:
        if row.cells.get("status") in _GONE:
            row.cells.pop("division", None)
        _number(book, row, names)
    for row in book.sheets[AWARDS]:
        _number(book, row, names)
    for row in book.sheets[sheets.PAST_TABLES]:
        _number(book, row, [*names, *former], _IF_FORMER)
    return names, former


def _names(rows: Iterable[SheetRow]) -> list[str]:
    typed = (str(row.cells["division"]) for row in rows if "division" in row.cells)
    return list({name_key(name): name for name in typed}.values())


def _number(book: ReadBook, row: SheetRow, names: Sequence[str], advice: str = "") -> None:
    if not (name := str(row.cells.pop("division", ""))):
        return
    if number := division_number(names, name):
        row.cells["division"] = number
    else:
        hint = suggestion(name, names) or f" The divisions are: {', '.join(names)}."
        book.fault(row, "Division", f'There is no division "{name}".{hint}{advice}')
