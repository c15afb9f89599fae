"""Reads the cells of an Excel workbook."""

import datetime
import re
import warnings
from collections.abc import Iterator, Sequence
from decimal import Decimal
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from league.importers.sheet import Cell, Line, Sheet, Spoiled, text_cell, trimmed, within_limits
from league.importers.upload import Upload, character_problem, unreadable
from league.importers.xlsx_merges import filled_down
from league.importers.xlsx_package import Package
from rules.core import limits
from rules.core.errors import Fault, Refused

_UNSAVED = Spoiled(
    "The cell holds a formula whose value was not saved. "
    "Open the workbook in a spreadsheet program and save it again, or type the value."
)
_TIME = Spoiled(
    "The spreadsheet turned this cell into a time of day. "
    "Format the column as Text, and type the value again."
)
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')
"""What a number format shows as it stands."""
_LONGEST_FORMAT = 255


def worksheets(upload: Upload) -> list[Sheet]:
    """Return a workbook's sheets in order, hidden ones last, or raise `Refused`."""
    try:
        # openpyxl warns of styles and extensions that it skips, none of which holds a value.
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(upload))
    except Refused:
        raise
    except Exception as error:  # A damaged part fails with whatever its parser happens to raise.
        problem = "The workbook is damaged. Open it in a spreadsheet program and save it again."
        raise unreadable(upload, [Fault(upload.name, problem)]) from error


def _sheets(upload: Upload) -> Iterator[Sheet]:
    package = Package(upload)
    values = _load(upload, package, saved_values=True)
    if len(values.sheetnames) > limits.MOST_SHEETS:
        raise package.past(f"has more than {limits.MOST_SHEETS} sheets")
    # openpyxl shows either a cell's formula or its saved value, and never both.
    formulas = _load(upload, package, saved_values=False) if package.has_formulas else None
    meter = _Meter(package)
    for sheet in sorted(values.worksheets, key=lambda each: each.sheet_state != "visible"):
        rows = (
            zip(_rows(sheet), _rows(formulas[sheet.title]), strict=True)
            if formulas
            else ((row, row) for row in _rows(sheet))
        )
        merges = package.merges[sheet._worksheet_path]  # type: ignore[attr-defined]
        lines = (
            Line(f'{upload.name}, sheet "{sheet.title}", row {number}', cells)
            for number, (saved, typed) in enumerate(filled_down(rows, merges), start=1)
            if (cells := meter.cells(saved, typed))
        )
        yield Sheet(list(within_limits(upload, lines)), sheet.title, sheet.sheet_state != "visible")


def _load(upload: Upload, package: Package, *, saved_values: bool) -> Workbook:
    content = BytesIO(upload.content)
    reader = ExcelReader(content, read_only=True, data_only=saved_values, keep_links=False)
    reader.archive = package
    reader.read()
    return reader.wb


class _Meter:
    """Reads rows. A small file can put a cell a billion rows down, or one long text in them all."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._spread = self._characters = 0

    def cells(self, saved: Sequence[Any], typed: Sequence[Any]) -> tuple[Cell, ...]:
        self._spread += len(saved) or 1
        if self._spread > limits.WIDEST_SPREAD:
            raise self._package.past(f"spreads over more than {limits.WIDEST_SPREAD:,} cells")
        if not saved:
            return ()
        self._characters += sum(len(cell.value) for cell in saved if isinstance(cell.value, str))
        if self._characters > limits.LARGEST_UNPACKED:
            size = limits.megabytes(limits.LARGEST_UNPACKED)
            raise self._package.past(f"unpacks to more than {size}")
        return trimmed(list(map(_cell, saved, typed)))


def _rows(sheet: Any) -> Any:
    # Some programs write a wrong size for the sheet, and openpyxl would stop at it.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _shows_percent(cell: Any) -> bool:
    try:
        pattern = cell.number_format[:_LONGEST_FORMAT]
    except IndexError:  # Some programs number styles that they never write.
        return False
    return "%" in pattern and "%" in _LITERAL.sub("", pattern)


def _cell(saved: Any, typed: Any) -> Cell:
    match saved.value:
        case None:
            # A formula that came to "" is saved with the type "str" and no value.
            return _UNSAVED if typed.data_type == "f" and saved.data_type != "str" else ""
        case bool(value):
            return str(value).upper()
        case int(value) | float(value) if _shows_percent(saved):
            # Someone who typed 52.5% does not know that the cell holds 0.525.
            return f"{Decimal(f'{value * 100:.15g}'):f}%"
        case int(value) | float(value):
            # A spreadsheet shows 15 digits, and what lies beyond them is rounding noise.
            return Decimal(f"{value:.15g}")
        case datetime.datetime() as value:
            return value.date()
        case datetime.date() as value:
            return value
        case datetime.time() | datetime.timedelta():
            return _TIME
        case value:
            text = unescape(value)
            problem = character_problem(text)
            return Spoiled(problem) if problem else text_cell(text)
