"""Reading charts 1 to 30, each against its shape."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product
from types import NoneType
from typing import Annotated, Any, TypeAlias, get_args

import msgspec
from msgspec import Meta

from rules.core.errors import Fault, suggestion
from rules.core.forms import Form, field_faults, read
from rules.hockey.cards import PENALTY
from rules.hockey.charts.columns import Column, Row, Source, Throw
from rules.hockey.charts.shapes import SLOTS, Shape, Slot

Key: TypeAlias = tuple[int | str, ...]
"""A chart's number, a table's name, and a value for each of that table's keys."""

CARDS = 30
"""In a period."""

_DICE: Mapping[str, tuple[int, Throw, range]] = {
    **{f"d{sides}": (sides, "one", range(1, sides + 1)) for sides in (6, 10, 20, 40, 100)},
    "2d6": (6, "sum", range(2, 13)),
    "doubles": (6, "doubles", range(7)),
    "card": (CARDS, "one", range(1, CARDS + 1)),
    "none": (1, "one", range(1, 2)),
}
_ROLLED = [dice for dice in _DICE if dice not in ("card", "none")]

_Words = Annotated[
    str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]{1,200}\Z", description="one short line of text")
]


class _RowText(Form, frozen=True, kw_only=True):
    when: dict[str, int | str | tuple[int, int]] = {}
    roll: tuple[int, int]
    result: str
    args: dict[str, Any] = {}
    source: Source


class _TableText(Form, frozen=True, kw_only=True):
    dice: str
    rows: tuple[Any, ...]


class _ChartText(Form, frozen=True, kw_only=True):
    name: _Words
    results: dict[str, _Words]
    tables: dict[str, _TableText]


def read_chart(
    number: int, values: object, shapes: Mapping[str, Shape], faults: list[Fault]
) -> dict[Key, Column]:
    """Return every column of one chart. They are fit for play only if no faults were added."""
    text = read(values, _ChartText, "", faults)
    if text is None:
        return {}
    faults += field_faults(text.tables, dict.fromkeys(shapes, _TableText), shapes, "tables")
    columns: dict[Key, Column] = {}
    for name, shape in shapes.items():
        if name in text.tables:
            columns |= _TableReader(number, text, name, shape, faults).columns()
    return columns


class _TableReader:
    def __init__(
        self, number: int, chart: _ChartText, name: str, shape: Shape, faults: list[Fault]
    ) -> None:
        self._number, self._chart, self._name, self._shape = number, chart, name, shape
        self._faults = faults
        self._place = f"table {name}"

    def columns(self) -> dict[Key, Column]:
        text = self._chart.tables[self._name]
        allowed = [self._shape.dice] if self._shape.dice else _ROLLED
        if text.dice not in allowed:
            self._faults.append(Fault(self._place, f"Its dice must be {' or '.join(allowed)}."))
            return {}
        sides, throw, rolls = _DICE[text.dice]
        before = len(self._faults)
        by_cell = self._rows(text.rows, rolls)
        # A row that cannot be read would show up again as a gap.
        if len(self._faults) == before:
            self._faults += dict.fromkeys(self._cover_faults(by_cell, rolls))
        if len(self._faults) > before:
            return {}
        return {
            (self._number, self._name, *cell): self._column(cell, rows, sides, throw)
            for cell, rows in by_cell.items()
        }

    def _rows(self, texts: Sequence[object], rolls: range) -> dict[Key, dict[int, Row]]:
        """Return the rows of each column, by their number in the table."""
        by_cell: dict[Key, dict[int, Row]] = defaultdict(dict)
        for number, values in enumerate(texts, start=1):
            found: list[Fault] = []
            if text := read(values, _RowText, "", found):
                found += self._row_faults(text, rolls)
            self._faults += (Fault(f"{self._place}, row {number}", str(each)) for each in found)
            if text and not found:
                row = self._row(text)
                spans = (_span(text.when[key], every) for key, every in self._shape.keys.items())
                for cell in product(*spans):
                    by_cell[cell][number] = row
        return by_cell

    def _row_faults(self, text: _RowText, rolls: range) -> Iterator[Fault]:
        low, high = text.roll
        if low not in rolls or high not in rolls or low > high:
            yield Fault("roll", f"It must be [lowest, highest], within {rolls[0]} to {rolls[-1]}.")
        keys, results = self._shape.keys, self._shape.results
        found = [*_when_faults(text.when, keys)]
        if text.result not in results:
            hint = suggestion(text.result, results) or f" Choose from: {', '.join(results)}."
            found.append(Fault("result", f"This table has no result {text.result!r}.{hint}"))
        elif text.result not in self._chart.results:
            found.append(Fault("result", f"{text.result!r} needs a line under [results]."))
        else:
            kinds = results[text.result]
            required = [name for name, kind in kinds.items() if NoneType not in get_args(kind)]
            found += field_faults(text.args, kinds, required, "args")
        yield from found or _sense_faults(text, results[text.result])

    def _row(self, text: _RowText) -> Row:
        kinds = self._shape.results[text.result]
        return Row(
            result=text.result,
            args={name: msgspec.convert(value, kinds[name]) for name, value in text.args.items()},
            low=text.roll[0],
            high=text.roll[1],
            heading=self._heading([text.when[key] for key in self._shape.keys]),
            meaning=self._chart.results[text.result],
            source=text.source,
        )

    def _cover_faults(
        self, by_cell: Mapping[Key, Mapping[int, Row]], rolls: range
    ) -> Iterator[Fault]:
        for cell in product(*self._shape.keys.values()):
            rows = by_cell.get(cell, {})
            heading = next((row.heading for row in rows.values()), self._heading(cell))
            place = ", column ".join(filter(None, (self._place, heading)))
            hits = {
                roll: [number for number, row in rows.items() if row.low <= roll <= row.high]
                for roll in rolls
            }
            for numbers, run in groupby(rolls, key=hits.__getitem__):
                faces = list(run)
                where = f" at {band(faces[0], faces[-1])}" if len(rolls) > 1 else ""
                if not numbers:
                    yield Fault(place, f"There is a gap{where}: no row covers it.")
                elif len(numbers) > 1:
                    yield Fault(place, f"Rows {' and '.join(map(str, numbers))} overlap{where}.")

    def _column(self, cell: Key, rows: Mapping[int, Row], sides: int, throw: Throw) -> Column:
        faces = {roll: row for row in rows.values() for roll in range(row.low, row.high + 1)}
        table = "" if self._name == "main" else f" {self._name}"
        lowest = min(faces)
        return Column(
            title=f"chart {self._number} ({self._chart.name}){table and f', table{table}'}",
            rule=f"chart {self._number}{table}" + (f" ({', '.join(map(str, cell))})" * bool(cell)),
            purpose=self._shape.purpose,
            sides=sides,
            throw=throw,
            rows=tuple(faces[max(roll, lowest)] for roll in range(max(faces) + 1)),
        )

    def _heading(self, values: Sequence[int | str | tuple[int, int]]) -> str:
        shown = (band(*value) if isinstance(value, tuple) else value for value in values)
        named = zip(self._shape.keys, shown, strict=True)
        return ", ".join(f"{key} {value}".replace("_", " ") for key, value in named)


def band(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _span(given: int | str | tuple[int, int], every: Sequence[int | str]) -> list[int | str]:
    """Return the values of a key that a row's `when` takes in."""
    if isinstance(given, tuple):
        return [each for each in every if isinstance(each, int) and given[0] <= each <= given[1]]
    return [given] if given in every else []


def _when_faults(
    when: Mapping[str, int | str | tuple[int, int]], keys: Mapping[str, Sequence[int | str]]
) -> Iterator[Fault]:
    if when.keys() != keys.keys():
        yield Fault("when", f"It must give {' and '.join(keys) or 'nothing in this table'}.")
        return
    for key, every in keys.items():
        if not _span(when[key], every):
            listed = "one of " + ", ".join(f'"{each}"' for each in every)
            numbers = f"a number or a [lowest, highest] band within {every[0]} to {every[-1]}"
            wanted = numbers if isinstance(every[0], int) else listed
            yield Fault(f"when.{key}", f"It must be {wanted}.")


def _sense_faults(text: _RowText, kinds: Mapping[str, Any]) -> Iterator[Fault]:
    """Yield what would send the game to an empty position, or round in a circle."""
    skaters = str(text.when.get("skaters", "5v5"))
    for name, value in text.args.items():
        count = int(skaters[-1] if name == "sh" else skaters[0])
        if kinds[name] is Slot and value not in SLOTS[count]:
            yield Fault(f"args.{name}", f"A side of {count} skaters has no {value}.")
    if text.result == "reroll":
        rougher = PENALTY[PENALTY.index(text.when["penalty"]) + 1 :]
        if text.args["penalty"] not in rougher:
            yield Fault("args.penalty", "A roll can only move on to a rougher column.")
