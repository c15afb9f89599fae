"""Merged cells. A file keeps the value only in the first row, but people read it in every one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import column_index_from_string

_MERGE = re.compile(
    rb"""<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})"""
)

RowPair = tuple[Sequence[Any], Sequence[Any]]
"""A row's cells with their saved values, and the same with their formulas."""


class Merge(NamedTuple):
    column: int
    """The leftmost, from 0. A value is not spread sideways, where it would mean something else."""
    top: int
    bottom: int


def merges_in(xml: bytes) -> list[Merge]:
    """Return those that span rows. When it streams a sheet, openpyxl does not read them."""
    return [
        Merge(column_index_from_string(column.decode()) - 1, int(top), int(bottom))
        for column, top, bottom in _MERGE.findall(xml)
        if int(bottom) > int(top)
    ]


def filled_down(rows: Iterable[RowPair], merges: Iterable[Merge]) -> Iterator[RowPair]:
    """Give a merged cell to each row that it spans. A row with nothing of its own stays empty."""
    starting = defaultdict[int, list[Merge]](list)
    for merge in merges:
        starting[merge.top].append(merge)
    above: dict[int, tuple[int, Any, Any]] = {}
    for number, (saved, typed) in enumerate(rows, start=1):
        if above and any(cell.value is not None for cell in typed):
            above = {column: each for column, each in above.items() if each[0] >= number}
            yield (
                _with(saved, {column: cell for column, (_, cell, _) in above.items()}),
                _with(typed, {column: cell for column, (_, _, cell) in above.items()}),
            )
        else:
            yield saved, typed
        for column, _, bottom in starting.get(number, ()):
            if column < len(typed):
                above[column] = bottom, saved[column], typed[column]


def _with(row: Sequence[Any], cells: Mapping[int, Any]) -> list[Any]:
    padded = [*row, *[EMPTY_CELL] * (max(cells, default=-1) + 1 - len(row))]
    return [cells.get(column, cell) for column, cell in enumerate(padded)]
