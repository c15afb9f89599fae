"""Reads the cells of an Excel workbook."""

import datetime
import warnings
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from league.importers.sheet import Cell, Line, Sheet, Spoiled, text_cell
from league.importers.upload import Upload, character_problem, unreadable
from rules.core.errors import Fault, Refused

MOST_UNPACKED_MEGABYTES = 50
MOST_CELLS = 2_000_000

_UNSAVED = Spoiled(
    "The cell holds a formula whose value was not saved. "
    "Open the workbook in a spreadsheet program and save it again, or type the value."
)
_TIME = Spoiled(
    "The spreadsheet turned this cell into a time of day. "
    "Format the column as Text, and type the value again."
)


def worksheets(upload: Upload) -> list[Sheet]:
    """Return a workbook's sheets in order, hidden ones last, or raise `Refused`."""
    try:
        _check_unpacked_size(upload)
        # openpyxl warns of styles and extensions that it skips, none of which holds a value.
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(upload))
    except Refused:
        raise
    except Exception as error:  # A damaged part fails with whatever its parser happens to raise.
        problem = "The workbook is damaged. Open it in a spreadsheet program and save it again."
        raise unreadable(upload, [Fault(upload.name, problem)]) from error


def _check_unpacked_size(upload: Upload) -> None:
    # `zipfile` never unpacks more of a part than the size that the archive declares for it.
    with ZipFile(BytesIO(upload.content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
            raise _too_large(upload, f"unpacks to more than {MOST_UNPACKED_MEGABYTES} MB")


def _sheets(upload: Upload) -> Iterator[Sheet]:
    # openpyxl shows either a cell's formula or its saved value, so the workbook is opened twice.
    values, formulas = (
        load_workbook(BytesIO(upload.content), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    cells_read = 0
    for sheet in sorted(values.worksheets, key=lambda each: each.sheet_state != "visible"):
        lines = []
        rows = zip(_rows(sheet), _rows(formulas[sheet.title]), strict=True)
        for number, (saved, typed) in enumerate(rows, start=1):
            cells_read += len(saved) or 1
            if cells_read > MOST_CELLS:
                raise _too_large(upload, f"has more than {MOST_CELLS:,} cells")
            cells = tuple(map(_cell, saved, typed))
            if any(cell != "" for cell in cells):
                lines.append(Line(f'{upload.name}, sheet "{sheet.title}", row {number}', cells))
        yield Sheet(lines, sheet.title)


def _rows(sheet: Any) -> Any:
    # Some programs write a wrong size for the sheet, and openpyxl would stop at it.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _cell(saved: Any, typed: Any) -> Cell:
    match saved.value:
        case None:
            # A formula that came to "" is saved with the type "str" and no value.
            return _UNSAVED if typed.data_type == "f" and saved.data_type != "str" else ""
        case bool(value):
            return str(value).upper()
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


def _too_large(upload: Upload, reason: str) -> Refused:
    return Refused(
        "file_too_large",
        f"{upload.name} {reason}, which is the limit. Save the one sheet that is needed as CSV.",
    )
