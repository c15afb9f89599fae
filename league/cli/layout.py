"""Fitting a table to a terminal. A figure or a name is shown whole, or not at all."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

_PROSE = 28
"""Text that is wider than this is prose. Only prose is wrapped, and never narrower than this."""
_INDENT = 6


class Column:
    def __init__(self, heading: str, cells: Sequence[Text]) -> None:
        """A heading starts with `>` over figures, and with `~` over prose that may be short."""
        self.heading = heading.lstrip(">~")
        self.figures = heading.startswith(">")
        self.cells = cells
        self.marked = heading.startswith("~")
        self.prose = self.marked or (self.width > _PROSE and not self.figures)

    @cached_property
    def width(self) -> int:
        """The room that it needs. The words of a heading over figures are stacked."""
        heading = self.heading.split() if self.figures else [self.heading]
        return max(map(cell_len, [*heading, *(cell.plain for cell in self.cells)]))


class Layout(NamedTuple):
    widths: dict[Column, int]
    gap: int = 2
    beneath: Column | None = None
    """Prose that has no room beside its row."""

    @property
    def width(self) -> int:
        return sum(self.widths.values()) + self.gap * (len(self.widths) - 1)


def table_lines(columns: Sequence[Column], console: Console) -> Iterator[Text]:
    """Yield the lines of a table. A column with nothing in it is left out."""
    columns = [column for column in columns if any(column.cells)]
    layout = next(each for each in _layouts(columns, console.width) if _fits(each, console.width))
    shown, beneath = list(layout.widths), layout.beneath
    headings = [Text(column.heading, style="bold") for column in shown]
    yield from _row(headings, layout, console)
    yield Text("─" * min(layout.width, console.width), style="dim")
    for number, cells in enumerate(zip(*(column.cells for column in shown), strict=True)):
        yield from _row(cells, layout, console)
        if beneath and (prose := beneath.cells[number]):
            for line in prose.wrap(console, max(console.width - _INDENT, _PROSE)):
                yield _trimmed(Text.assemble(" " * _INDENT, line, style="dim"))
    if left_out := [each.heading for each in columns if each not in (*shown, beneath)]:
        names = ", ".join(filter(None, left_out)) or "the notes"
        yield from Text(f"A wider window also shows: {names}.", "dim").wrap(console, console.width)


def _layouts(columns: list[Column], room: int) -> Iterator[Layout]:
    """Yield the ways to lay columns out, the most comfortable first. The last has one column."""
    whole = {column: column.width for column in columns}
    yield Layout(whole)
    texts = [column for column in columns[1:] if column.prose]
    prose = max(texts, key=lambda column: (column.marked, column.width), default=None)
    if prose:
        left = room - (Layout(whole).width - prose.width)
        longest_word = max(cell_len(word) for cell in prose.cells for word in cell.plain.split(" "))
        yield Layout(whole | {prose: max(left, longest_word, _PROSE)})
    yield Layout(whole, gap=1)
    beside = [column for column in columns if column is not prose]
    for count in range(len(beside), 0, -1):
        yield Layout({column: column.width for column in beside[:count]}, beneath=prose)


def _fits(layout: Layout, room: int) -> bool:
    return layout.width <= room or len(layout.widths) == 1


def _row(cells: Sequence[Text], layout: Layout, console: Console) -> Iterator[Text]:
    wrapped = [
        [cell] if cell.cell_len <= width else list(cell.wrap(console, width))
        for cell, width in zip(cells, layout.widths.values(), strict=True)
    ]
    for parts in zip_longest(*wrapped, fillvalue=Text()):
        aligned = map(_aligned, parts, layout.widths, layout.widths.values())
        yield _trimmed(Text(" " * layout.gap).join(aligned))


def _aligned(part: Text, column: Column, width: int) -> Text:
    part = _trimmed(part.copy())
    part.align("right" if column.figures else "left", width)
    return part


def _trimmed(line: Text) -> Text:
    line.rstrip()
    return line
