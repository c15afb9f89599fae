"""Recognises a header row."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from league.importers.sheet import Line
from rules.core.columns import Column, Layout
from rules.core.errors import Fault, suggestion


class Header(Struct, frozen=True):
    """A line, taken as the header of a layout."""

    line: Line
    layout: Layout
    positions: dict[str, list[int]]
    """Each place in the line where a column stands, by the column's key."""
    part: str = "column"
    """What the file's format calls one."""

    @property
    def missing(self) -> list[Column]:
        columns = self.layout.columns
        return [each for each in columns if each.required and each.key not in self.positions]

    @property
    def ignored(self) -> list[str]:
        """The headings that are not the layout's."""
        known = {index for indexes in self.positions.values() for index in indexes}
        return [
            cell
            for index, cell in enumerate(self.line.cells)
            if cell and isinstance(cell, str) and index not in known
        ]

    def heading(self, index: int) -> str:
        return str(self.line.cells[index])


class Run(Struct, frozen=True):
    """Headings that stand side by side. The one at `place` is that of the column `key`."""

    key: str
    headings: list[str]
    place: int

    @property
    def heading(self) -> str:
        return self.headings[self.place]

    def fits(self, headings: list[str], index: int) -> bool:
        start = index - self.place
        return start >= 0 and headings[start : start + len(self.headings)] == self.headings


class Matcher:
    """Tries lines as the header of one layout."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._keys = {
            plain(spelling): column.key
            for column in layout.columns
            for spelling in (column.key, *spellings(column))
        }
        self._runs: dict[str, list[Run]] = {}
        for run in (run for column in layout.columns for run in runs_of(column)):
            self._runs.setdefault(run.heading, []).append(run)

    def header(self, line: Line) -> Header:
        positions: dict[str, list[int]] = {}
        headings = [plain(cell) if isinstance(cell, str) else "" for cell in line.cells]
        for index, heading in enumerate(headings):
            key = self._keys.get(heading)
            if not key and heading in self._runs:
                key = next((it.key for it in self._runs[heading] if it.fits(headings, index)), None)
            if key:
                positions.setdefault(key, []).append(index)
        return Header(line, self._layout, positions)


def runs_of(column: Column) -> Iterator[Run]:
    for run in column.runs:
        headings = run.split(",")
        place = next(index for index, each in enumerate(headings) if each.startswith("["))
        yield Run(column.key, list(map(plain, headings)), place)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Fold case, spacing and punctuation. "S%" stays apart from "S", and "+/-" stays whole."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(each for each in folded if each.isalnum() or each == "%") or folded


def spellings(column: Column) -> tuple[str, ...]:
    return (column.title or column.key.replace("_", " "), *column.aliases)


def missing_columns(header: Header) -> Iterator[Fault]:
    """Say what keeps a line from being the header."""
    for column in header.missing:
        names = " or ".join(f'"{name}"' for name in spellings(column)[:2])
        near = [each for each in header.ignored if suggestion(each, spellings(column))]
        advice = f'If "{near[0]}" is that column, rename it.' if near else "Add one."
        yield Fault(header.line.place, f"There is no column headed {names}. {advice}")
