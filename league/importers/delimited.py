"""Splits text into cells."""

import csv
import re
from collections.abc import Iterator

from league.importers.sheet import Cell, Line, Sheet, text_cell, trimmed, within_limits
from league.importers.upload import Upload, line_place, too_large
from rules.core.limits import LONGEST_LINE, MOST_COLUMNS

SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w\n"])', re.IGNORECASE)
_FORCED_TEXT = re.compile(r'="(.*)"')
"""How some exports stop a spreadsheet from reading 2-1 as a date."""
_OPEN_QUOTE = (
    'A quotation mark (") opens a cell here and runs on into the lines below. '
    "Close it on this line, or remove it."
)


def splittings(upload: Upload, text: str) -> list[Sheet]:
    """Return the text as each separator would split it. The right one is the one with a header."""
    declared = _DECLARED.match(text)
    lines = [f"{line}\n" for line in text.split("\n")]
    if max(map(len, lines)) > LONGEST_LINE + 1:
        raise too_large(upload, f"has a line of more than {LONGEST_LINE:,} characters")
    separators = declared[1] if declared else SEPARATORS
    return [Sheet(within_limits(upload, _split(upload, lines, each))) for each in separators]


def _split(upload: Upload, lines: list[str], separator: str) -> Iterator[Line]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for fields in reader:
            place = line_place(upload, start + 1)
            if _runs_on(fields, lines[start : reader.line_num], separator):
                yield Line(place, (), _OPEN_QUOTE)
            elif any(fields) and any(cells := [each and _cell(each) for each in fields]):
                # A row of headings keeps its empty cells: they head columns all the same.
                yield Line(place, tuple(cells) if len(cells) <= MOST_COLUMNS else trimmed(cells))
            start = reader.line_num
    except csv.Error:
        yield Line(line_place(upload, start + 1), (), _OPEN_QUOTE)


def _runs_on(fields: list[str], source: list[str], separator: str) -> bool:
    """Tell a stray quotation mark, which swallows rows, from a cell with a line break in it."""
    if len(source) == 1:
        return False
    try:
        list(csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    # Two stray marks, such as ditto marks, close each other around a whole row of separators.
    swallowed = max(field.count(separator) for field in fields if "\n" in field)
    return swallowed >= len(fields) - 1 > 0


def _cell(field: str) -> Cell:
    forced = _FORCED_TEXT.fullmatch(field)
    return text_cell(forced[1] if forced else field)
