"""Turning the text of the chart files into what a game reads, or refusing it."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import accumulate, permutations, product
from typing import TypeVar

from msgspec import Struct

from rules.core.charts import Charts
from rules.core.documents import parse_toml
from rules.core.errors import Fault, Refused
from rules.core.events import Json
from rules.core.forms import read
from rules.hockey.charts.base import ActionCard, Deck, Penalties, Shots, StandIns
from rules.hockey.charts.columns import Column
from rules.hockey.charts.house import house_tables, modified
from rules.hockey.charts.numbered import CARDS, Key, read_chart
from rules.hockey.charts.shapes import SHAPES, SLOTS, Slot

T = TypeVar("T")

_FILES = {int(name[:2]): name for name in SHAPES}
_EARLY_SHIFTS, _LATE_SHIFTS = (22, 24), (23, 25)
_PENETRATION_CHARTS = {"5v5": 26, "4v4": 27, "3v3": 28}


class HockeyCharts(Struct, frozen=True, kw_only=True, eq=False):
    columns: Mapping[str | Key, Column]
    """A chart's by number, table and keys: `[16, "main", "2/2", "J"]`.

    A house table's by the purpose of its roll, and any modifier: `["save"]`, `["breakout", -1]`.
    """
    penetration: Mapping[tuple[str, int, int], tuple[Column, int]]
    """By manpower, penetration and defense: the column, and how many of its faces succeed."""
    opponents: Mapping[int, Mapping[Slot, tuple[int, ...]]]
    """By the number of defenders and an attacker's slot: running totals of the slots' weights."""
    shift_charts: Mapping[tuple[bool, tuple[int, ...]], int]
    """By whether the second period is over, and the numbers of the home side's lines."""
    deck: tuple[ActionCard, ...]
    shots: Shots
    penalties: Penalties
    standins: StandIns


@cache
def shipped_charts() -> Charts:
    return Charts.shipped("rules.hockey", "data")


@lru_cache(maxsize=16)
def read_charts(charts: Charts) -> HockeyCharts:
    """Read the charts of a game, or raise `Refused` with each fault by file, table and row."""
    faults: list[Fault] = []
    columns: dict[str | Key, Column] = {}
    for number, name in _FILES.items():
        sound, found = _numbered(number, charts.texts.get(name))
        columns.update(sound.items())
        faults += _in_file(name, found)
    deck = _base(charts, "deck.toml", Deck, faults)
    shots = _base(charts, "shots.toml", Shots, faults)
    penalties = _base(charts, "penalties.toml", Penalties, faults)
    standins = _base(charts, "standins.toml", StandIns, faults)
    if deck and [card.n for card in deck.cards] != list(range(1, CARDS + 1)):
        faults.append(Fault("deck.toml, cards", f"They must be numbered 1 to {CARDS}, in order."))
    tables = house_tables(shots, penalties, standins) if shots and penalties and standins else []
    faults += (fault for table in tables for fault in table.faults())
    shift_charts = {} if faults else _shift_charts(columns, faults)
    if faults or not (deck and shots and penalties and standins):
        raise Refused("bad_chart", "The hockey charts cannot be used.", faults)
    columns.update(column for table in tables for column in table.columns())
    return HockeyCharts(
        columns=columns,
        penetration=dict(_penetration(columns, standins)),
        opponents={
            count: {
                attacker: tuple(accumulate(weights[slot] for slot in slots))
                for attacker, weights in standins.opponent.weights.items()
            }
            for count, slots in SLOTS.items()
        },
        shift_charts=shift_charts,
        deck=deck.cards,
        shots=shots,
        penalties=penalties,
        standins=standins,
    )


@lru_cache(maxsize=128)
def _numbered(number: int, text: str | None) -> tuple[dict[Key, Column], list[Fault]]:
    """Read one chart. Leagues that correct a chart or two share all the others."""
    faults: list[Fault] = []
    values = _parse(text, faults)
    shapes = SHAPES[_FILES[number]]
    return {} if faults else read_chart(number, values, shapes, faults), faults


def _base(charts: Charts, name: str, kind: type[T], faults: list[Fault]) -> T | None:
    found: list[Fault] = []
    values = _parse(charts.texts.get(name), found)
    base = None if found else read(values, kind, "", found)
    faults += _in_file(name, found)
    return base


def _parse(text: str | None, faults: list[Fault]) -> Json:
    if text is None:
        faults.append(Fault("", "It is missing."))
        return {}
    try:
        return parse_toml(text)
    except ValueError as error:
        faults.append(Fault("", f"It is not valid TOML: {str(error).rstrip('.')}."))
        return {}


def _in_file(name: str, faults: list[Fault]) -> list[Fault]:
    return [Fault(", ".join(filter(None, (name, each.place))), each.message) for each in faults]


def _shift_charts(
    columns: Mapping[str | Key, Column], faults: list[Fault]
) -> dict[tuple[bool, tuple[int, ...]], int]:
    """Each way to number three lines must lead to a chart."""
    found = {}
    for late, charts in ((False, _EARLY_SHIFTS), (True, _LATE_SHIFTS)):
        for number in charts:
            for option in SHAPES[_FILES[number]]["numbering"].keys["option"]:
                args = columns[number, "numbering", option].rows[1].args
                numbers = tuple(int(args[line]) for line in ("top", "second", "checking"))
                found[late, numbers] = number
        place = " and ".join(_FILES[number] for number in charts) + ", table numbering"
        faults += (
            Fault(place, f"No row numbers the top, second and checking lines {numbers}.")
            for numbers in permutations((1, 2, 3))
            if (late, numbers) not in found
        )
    return found


def _penetration(
    columns: Mapping[str | Key, Column], standins: StandIns
) -> Iterator[tuple[tuple[str, int, int], tuple[Column, int]]]:
    bonuses: dict[str, int] = dict.fromkeys(_PENETRATION_CHARTS, 0)
    bonuses.update(standins.penetration.bonus.items())
    for (manpower, bonus), rating, defense in product(bonuses.items(), range(5), range(1, 6)):
        printed = columns[_PENETRATION_CHARTS.get(manpower, 26), "main", rating, defense]
        column = modified(printed, -bonus, dict(enumerate(printed.rows)))
        successes = sum(row.result == "inside" for row in column.rows[1:])
        yield (manpower, rating, defense), (column, successes)
