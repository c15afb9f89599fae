"""Reads a file of results."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from league.importers.cells import quoted, read_name, read_text, read_value
from league.importers.dates import DateOrder, read_dates
from league.importers.json_file import is_json
from league.importers.openfootball import read_matches
from league.importers.result_layouts import (
    FOOTBALL_DATA,
    LAYOUTS,
    OPENFOOTBALL,
    PLAIN,
    SPORTS,
    layout_name,
)
from league.importers.scores import (
    has_no_score,
    is_ending,
    read_final,
)
from league.importers.sheet import Cell
from league.importers.statuses import Status, is_called_off, status_of
from league.importers.table import Row, counted, read_table
from league.importers.upload import Upload
from rules.core.columns import Column
from rules.core.errors import Fault
from rules.season.names import name_key
from rules.season.sizes import check_clubs_named

_ROUND = Column(key="round", kind="whole", least=1, most=999)
_ROUND_WORD = re.compile(
    r"^(round|(game|match)? ?(week|day)|rd?|wk?|md|gw)[. ]*(?=\d)", re.IGNORECASE
)
_COUNTED: dict[Status | None, str] = {
    "awarded": "Counted with the score that was awarded",
    "unknown": "Counted as played, though the status is not understood",
}


class ResultRow(Struct, frozen=True, kw_only=True):
    place: str
    home: str
    away: str
    score: tuple[int, int]
    overtime: bool = False
    shootout: tuple[int, int] | None = None
    date: datetime.date | None
    round: int | None


class ResultsFile(Struct, frozen=True):
    rows: list[ResultRow]
    """The games that could be read, in the file's order. Use them only if there is no fault."""
    faults: list[Fault]
    notes: list[str]
    sport: str | None = None
    """If the layout tells."""


class _Fixture(Struct, frozen=True):
    """A row, and when its game falls."""

    row: Row
    date: datetime.date | None
    round: int | None


def read_results(
    upload: Upload, *, encoding: str | None = None, date_order: DateOrder | None = None
) -> ResultsFile:
    """Read the games and every fault. Only a file that cannot be read at all raises `Refused`."""
    if is_json(upload.content):
        table = read_matches(upload, encoding)
    else:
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
    played, unplayed = _split_by_played(fixtures, has_gaps=layout == OPENFOOTBALL)
    rows = [result for fixture in played if (result := _result(fixture, faults))]
    check_clubs_named(len({name_key(name) for row in rows for name in (row.home, row.away)}))
    faults += _repeats(rows)
    if not rows and not faults:
        faults.append(Fault(upload.name, "No game in the file has a score yet."))

    notes = [f"{upload.name} has the {layout} layout.", *table.notes]
    if layout == PLAIN:
        notes += table.ignored_columns()
    notes += _status_notes(played, unplayed)
    too_long = [
        row.place for row in table.rows if row.overflows and not all(map(is_ending, row.unheaded))
    ]
    notes += counted("Cells beyond the last heading were ignored", too_long)
    return ResultsFile(rows, table.in_order(faults), notes, SPORTS.get(layout))


def _status_notes(played: Sequence[_Fixture], unplayed: Sequence[_Fixture]) -> Iterator[str]:
    places = defaultdict[str, list[str]](list)
    for fixture in unplayed:
        status = status_of(fixture.row)
        why = status if status in ("cancelled", "abandoned") else "not yet played"
        places[f"Skipped as {why}"].append(fixture.row.place)
    for fixture in played:
        if note := _COUNTED.get(status_of(fixture.row)):
            places[note].append(fixture.row.place)
    for what, rows in places.items():
        yield from counted(what, rows)


def _read_round(cell: Cell) -> int | None:
    number = read_value(_ROUND, _ROUND_WORD.sub("", read_text(cell)))
    return None if number is None else int(number)


def _split_by_played(
    fixtures: Sequence[_Fixture], *, has_gaps: bool
) -> tuple[list[_Fixture], list[_Fixture]]:
    """A game is still to come if it says so, or has no score and falls after all that have one.

    In a file that `has_gaps`, any game may be without a score.
    """
    in_time = list(fixtures)
    if all(fixture.date for fixture in fixtures):
        in_time.sort(key=lambda fixture: fixture.date or datetime.date.min)
    elif all(fixture.round for fixture in fixtures):
        in_time.sort(key=lambda fixture: fixture.round or 0)
    to_come = set()
    at_the_end = True
    for fixture in reversed(in_time):
        row = fixture.row
        may_wait = (at_the_end or has_gaps) and status_of(row) not in ("played", "awarded")
        is_unplayed = is_called_off(row) or (may_wait and has_no_score(row))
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
        if (status := status_of(row)) in ("played", "awarded"):
            faults.append(Fault(row.place, f"The game was {status}, but has no score. Fill it in."))
        elif home and away:
            problem = 'The score is empty, but later games have one. Fill it in, or write "P-P"'
            faults.append(Fault(row.place, f"{problem} if the game is still to be played."))
        return None
    final = read_final(row, faults)
    if home and away and name_key(home) == name_key(away):
        faults.append(Fault(row.place, f"{home} cannot play itself."))
        return None
    if not (home and away and final):
        return None
    return ResultRow(
        place=row.place,
        home=home,
        away=away,
        score=final.score,
        overtime=final.overtime,
        shootout=final.shootout,
        date=fixture.date,
        round=fixture.round,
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
