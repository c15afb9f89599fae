"""A grid of cells, the same whether it came from a CSV file or from a workbook."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal

from msgspec import Struct

from league.importers.upload import Upload, too_large
from rules.core.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|ERROR|NULL|NUM|REF|SPILL|VALUE)!)")


class Spoiled(Struct, frozen=True):
    """A cell whose value is lost. That is a fault only in a column that is read."""

    problem: str


Cell = str | Decimal | datetime.date | Spoiled
"""An empty cell is "". Only a workbook has numbers and dates."""


class Line(Struct, frozen=True):
    """A row that is not empty."""

    place: str
    cells: tuple[Cell, ...]
    problem: str | None = None
    """Why the row cannot be split into cells."""


class Sheet(Struct, frozen=True):
    lines: Iterable[Line]
    title: str | None = None
    """None for a text file."""
    hidden: bool = False


def tidy(text: str) -> str:
    """Drop padding and invisible marks, collapse spaces, and compose accented letters."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def text_cell(text: str) -> Cell:
    text = tidy(text)
    if _FORMULA_ERROR.fullmatch(text):
        return Spoiled(f"The cell holds the spreadsheet error {text}. Type its value instead.")
    return text


def trimmed(cells: list[Cell]) -> tuple[Cell, ...]:
    """Drop the empty cells at the end of a row."""
    while cells and cells[-1] == "":
        cells.pop()
    return tuple(cells)


def within_limits(upload: Upload, lines: Iterable[Line]) -> Iterator[Line]:
    """Pass on the lines of a sheet, and raise `Refused` as soon as they are too much."""
    cells = 0
    for rows, line in enumerate(lines, start=1):
        cells += len(line.cells)
        if rows > MOST_ROWS:
            raise too_large(upload, f"has more than {MOST_ROWS:,} rows")
        if len(line.cells) > MOST_COLUMNS:
            raise too_large(upload, f"has more than {MOST_COLUMNS:,} columns")
        if cells > MOST_CELLS:
            raise too_large(upload, f"has more than {MOST_CELLS:,} cells")
        yield line
