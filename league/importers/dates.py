"""Reads a column of dates, and never guesses whether the day or the month comes first."""

import datetime
import re
from collections.abc import Sequence
from functools import partial
from typing import Literal

from league.importers.cells import BadCell, quoted, read_figures
from league.importers.sheet import Cell, Spoiled
from league.importers.table import Row
from rules.core.errors import Fault

DateOrder = Literal["dmy", "mdy"]

_FIRST = {"dmy": "day", "mdy": "month"}
_OPTION = "Give the date order: dmy if the day comes first, or mdy if the month does."
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_CENTURY_TURNS = 69
"""As in POSIX, the year 69 is 1969 and the year 68 is 2068."""
_EARLIEST_YEAR = 1800

_TRIMMINGS = re.compile(
    r"""
      ^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\ ?
    | \ ?\(p\)$
    | (t|,?\ (at\ )?)\d\d?:\d\d(:\d\d(\.\d+)?)?\ ?([ap]m)?\ ?(z|utc|gmt|[+-]\d\d(:?\d\d)?)?$
    | (?<=\d)(st|nd|rd|th)(\ of)?\b
    """,
    re.VERBOSE,
)
_DAY_COUNT = re.compile(r"\d{5}([.,]\d+)?")
_GAP = r"[-/., ]{1,3}"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_EITHER_WAY = re.compile(rf"(\d\d?){_GAP}(\d\d?){_GAP}{_YEAR}")
_ONE_WAY = (
    re.compile(rf"(?P<year>\d{{4}}){_GAP}(?P<month>\d\d?|[a-z]{{3,9}}){_GAP}(?P<day>\d\d?)"),
    re.compile(r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)"),
    re.compile(rf"(?P<day>\d\d?)(?:{_GAP})?(?P<month>[a-z]{{3,9}})(?:{_GAP})?{_YEAR}"),
    re.compile(rf"(?P<month>[a-z]{{3,9}}){_GAP}(?P<day>\d\d?){_GAP}{_YEAR}"),
)


def read_dates(
    rows: Sequence[Row], key: str, order: DateOrder | None, faults: list[Fault]
) -> list[datetime.date | None]:
    """Return each row's date. Without an `order`, the column as a whole must settle it."""
    doubts = _half_converted(rows, key)
    if order is None and not doubts:
        order, doubts = _settle(rows, key)
    faults += doubts
    return [row.read(key, partial(_read_date, order=order), faults) for row in rows]


def _settle(rows: Sequence[Row], key: str) -> tuple[DateOrder | None, list[Fault]]:
    votes = {"dmy": 0, "mdy": 0}
    doubt = None
    for row in rows:
        readings = _readings(row.cells.get(key, ""))
        if len(readings) == 1:
            votes[next(iter(readings))] += 1
        elif doubt is None and len(set(readings.values())) == 2:
            doubt = row
    if any(votes.values()):
        return "dmy" if votes["dmy"] >= votes["mdy"] else "mdy", []
    if doubt is None:
        return "dmy", []
    cell = doubt.cells[key]
    either = " or ".join(f"{date.day} {date:%B %Y}" for date in _readings(cell).values())
    problem = f"{quoted(cell)} could be {either}, and no other date in the file settles it."
    return None, [doubt.fault(key, f"{problem} {_OPTION}")]


def _half_converted(rows: Sequence[Row], key: str) -> list[Fault]:
    """Catch a spreadsheet that expected the other order.

    It swaps day and month wherever it can, and leaves as text only the dates after the 12th.
    """
    cells = [(row, row.cells[key]) for row in rows if key in row.cells]
    converted = [(row, cell) for row, cell in cells if isinstance(cell, datetime.date)]
    orders_left = {len(_readings(cell)) for _, cell in cells if isinstance(cell, str)}
    if not converted or orders_left != {1} or any(date.day > 12 for _, date in converted):
        return []
    problem = (
        "The spreadsheet turned some of this column into dates and left the rest as text, so it "
        "may have swapped day and month. Import the original CSV file, or retype the dates."
    )
    return [converted[0][0].fault(key, problem)]


def _read_date(cell: Cell, order: DateOrder | None) -> datetime.date | None:
    """Return None for an empty cell, and for one that needs an `order` when there is none."""
    if cell == "":
        return None
    readings = _readings(cell)
    if not readings and _DAY_COUNT.fullmatch(str(cell)):
        raise BadCell(
            f"{quoted(cell)} looks like a spreadsheet's number for a date. "
            "Format the column as Date, and save the file again."
        )
    if not readings:
        raise BadCell(
            f"{quoted(cell)} is not a date with a day, a month and a year. "
            "Write it like 2024-08-17 or 17 Aug 2024."
        )
    if order is None:
        dates = set(readings.values())
        return dates.pop() if len(dates) == 1 else None
    if order not in readings:
        raise BadCell(
            f"{quoted(cell)} is no date with the {_FIRST[order]} first, as this file is read. "
            f"Correct it, or if every date is like it, give the date order {next(iter(readings))}."
        )
    return readings[order]


def _readings(cell: Cell) -> dict[DateOrder, datetime.date]:
    """Return the date that a cell holds under each order in which it is one."""
    if isinstance(cell, datetime.date):
        return {"dmy": cell, "mdy": cell}
    if isinstance(cell, Spoiled):
        return {}
    text = _TRIMMINGS.sub("", read_figures(cell))
    dates: dict[DateOrder, datetime.date | None] = {}
    if match := _EITHER_WAY.fullmatch(text):
        first, second, year = match.groups()
        dates = {"dmy": _date(year, second, first), "mdy": _date(year, first, second)}
    elif match := next(filter(None, (form.fullmatch(text) for form in _ONE_WAY)), None):
        dates = dict.fromkeys(("dmy", "mdy"), _date(**match.groupdict()))
    return {order: date for order, date in dates.items() if date}


def _date(year: str, month: str, day: str) -> datetime.date | None:
    century = 0 if len(year) == 4 else 1900 if int(year) >= _CENTURY_TURNS else 2000
    named = (number for number, name in enumerate(_MONTHS, start=1) if name.startswith(month))
    try:
        date = datetime.date(century + int(year), next(named, 0) or int(month), int(day))
    except ValueError:
        return None
    return date if date.year >= _EARLIEST_YEAR else None
