"""Reads a file of results."""

import datetime
import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from league.importers.cells import quoted, read_name, read_text, read_value
from league.importers.dates import DateOrder, read_dates
from league.importers.result_layouts import FOOTBALL_DATA, LAYOUTS, PLAIN, layout_name
from league.importers.scores import has_no_score, is_marked_unplayed, read_score
from league.importers.sheet import Cell
from league.importers.table import Row, counted, read_table
from league.importers.upload import Upload
from rules.core.columns import Column
from rules.core.errors import Fault
from rules.season.names import name_key

_ROUND = Column(key="round", kind="whole", least=1, most=999)
_ROUND_WORD = re.compile(
    r"^(round|(game|match)? ?(week|day)|rd?|wk?|md|gw)[. ]*(?=\d)", re.IGNORECASE
)


class ResultRow(Struct, frozen=True, kw_only=True):
    place: str
    home: str
    away: str
    score: tuple[int, int]
    date: datetime.date | None
    round: int | None


class ResultsFile(Struct, frozen=True):
    rows: list[ResultRow]
    """The games that could be read, in the file's order. Use them only if there is no fault."""
    faults: list[Fault]
    notes: list[str]


class _Fixture(Struct, frozen=True):
    """A row, and when its game falls."""

    row: Row
    date: datetime.date | None
    round: int | None


def read_results(
    upload: Upload, *, encoding: str | None = None, date_order: DateOrder | None = None
) -> ResultsFile:
    """Read the games and every fault. Only a file that cannot be read at all raises `Refused`."""
    table = read_table(upload, LAYOUTS, encoding=encoding)
    layout = layout_name(table.header)
    if layout == FOOTBALL_DATA:
        date_order = date_order or "dmy"
    faults = [*table.faults, *_mixed(table.rows, "division"), *_mixed(table.rows, "season")]
    dates = read_dates(table.rows, "date", date_order, faults)
    fixtures = [
        _Fixture(row, date, row.read("round", _read_round, faults))
        for row, date in zip(table.rows, dates, strict=True)
    ]
    played, unplayed = _split_by_played(fixtures)
    rows = [result for fixture in played if (result := _result(fixture, faults))]
    faults += _repeats(rows)
    if not rows and not faults:
        faults.append(Fault(upload.name, "No game in the file has a score yet."))

    notes = [f"{upload.name} has the {layout} layout.", *table.notes]
    if layout == PLAIN:
        notes += table.ignored_columns()
    notes += counted("Skipped as not yet played", [fixture.row.place for fixture in unplayed])
    too_long = [row.place for row in table.rows if row.overflows]
    notes += counted("Cells beyond the last heading were ignored", too_long)
    return ResultsFile(rows, table.in_order(faults), notes)


def _read_round(cell: Cell) -> int | None:
    number = read_value(_ROUND, _ROUND_WORD.sub("", read_text(cell)))
    return None if number is None else int(number)


def _split_by_played(fixtures: Sequence[_Fixture]) -> tuple[list[_Fixture], list[_Fixture]]:
    """A game is still to come if it says so, or has no score and falls after all that have one."""
    in_time = list(fixtures)
    if all(fixture.date for fixture in fixtures):
        in_time.sort(key=lambda fixture: fixture.date or datetime.date.min)
    elif all(fixture.round for fixture in fixtures):
        in_time.sort(key=lambda fixture: fixture.round or 0)
    to_come = set()
    at_the_end = True
    for fixture in reversed(in_time):
        row = fixture.row
        is_unplayed = is_marked_unplayed(row) or (at_the_end and has_no_score(row))
        if is_unplayed and "home" in row.cells and "away" in row.cells:
            to_come.add(row.place)
        elif not has_no_score(row):
            at_the_end = False
    return (
        [fixture for fixture in fixtures if fixture.row.place not in to_come],
        [fixture for fixture in fixtures if fixture.row.place in to_come],
    )


def _result(fixture: _Fixture, faults: list[Fault]) -> ResultRow | None:
    row = fixture.row
    home, away = (row.read(side, read_name, faults) for side in ("home", "away"))
    if has_no_score(row):
        if home and away:
            problem = 'The score is empty, but later games have one. Fill it in, or write "P-P"'
            faults.append(Fault(row.place, f"{problem} if the game is still to be played."))
        return None
    score = read_score(row, faults)
    if home and away and name_key(home) == name_key(away):
        faults.append(Fault(row.place, f"{home} cannot play itself."))
        return None
    if not (home and away and score):
        return None
    return ResultRow(
        place=row.place, home=home, away=away, score=score, date=fixture.date, round=fixture.round
    )


def _mixed(rows: Sequence[Row], key: str) -> Iterator[Fault]:
    """Report the first row of each division, or season, after the one that the file opens with."""
    firsts: dict[str, Row] = {}
    for row in rows:
        if key in row.cells:
            firsts.setdefault(name_key(str(row.cells[key])), row)
    starts = list(firsts.values())
    for row in starts[1:]:
        both = f"{quoted(starts[0].cells[key])} and {quoted(row.cells[key])}"
        yield row.fault(key, f"The file mixes {both}. Give each {key} a file of its own.")


def _repeats(results: Sequence[ResultRow]) -> Iterator[Fault]:
    """Two clubs may meet many times, so only a date or a round can show a game to be repeated."""
    seen: dict[tuple[str, str, datetime.date | int], ResultRow] = {}
    for result in results:
        if (when := result.date or result.round) is None:
            continue
        first = seen.setdefault((name_key(result.home), name_key(result.away), when), result)
        if first is not result:
            game = f"{result.home} v {result.away} {'on' if result.date else 'in round'} {when}"
            yield Fault(result.place, f"{game} is already at {first.place}. Remove one of them.")
