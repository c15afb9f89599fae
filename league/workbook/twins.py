"""Spotting one club or player that a workbook lists twice, in two spellings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from league.importers.twins import alike
from league.workbook.reading import ReadBook
from rules.season.moving_in import sheets
from rules.season.moving_in.events import SheetRow
from rules.season.names import name_key

_MOST_WARNINGS = 20
_NEAR_CLUBS, _NEAR_PLAYERS = 40, 2
"""How many others each name is compared with, from either end of it."""


def likely_twins(book: ReadBook) -> list[str]:
    """Warn of names that are alike. Two rows that are both numbered are known to be two."""
    warnings = list(islice(chain(_clubs(book), _players(book)), _MOST_WARNINGS + 1))
    if warnings[_MOST_WARNINGS:]:
        warnings[-1] = 'Warning: more names are alike. A "No." for each row says that they differ.'
    return warnings


def _clubs(book: ReadBook) -> Iterator[str]:
    staffed = {name_key(str(row.cells.get("club"))) for row in book.sheets[sheets.PLAYERS]}
    for one, other in _neighbours(book.sheets[sheets.CLUBS], "club", _NEAR_CLUBS):
        if (_key(one, "club") in staffed) != (_key(other, "club") in staffed):
            yield from _warning(one, other, "club")


def _players(book: ReadBook) -> Iterator[str]:
    squads, namesakes = defaultdict(list), defaultdict(list)
    for row in book.sheets[sheets.PLAYERS]:
        if club := row.cells.get("club"):
            squads[club, _initials(row)].append(row)
    for row in (*book.sheets[sheets.PLAYERS], *book.sheets[sheets.PAST_PLAYERS]):
        namesakes[_initials(row)].append(row)
    for rows in squads.values():
        for one, other in _neighbours(rows, "player", _NEAR_PLAYERS):
            yield from _warning(one, other, "player")
    past = {id(row) for row in book.sheets[sheets.PAST_PLAYERS]}
    for rows in namesakes.values():
        for one, other in _neighbours(rows, "player", _NEAR_PLAYERS):
            if id(other) in past:
                yield from _warning(one, other, "player")


def _neighbours(
    rows: Sequence[SheetRow], column: str, reach: int
) -> Iterator[tuple[SheetRow, SheetRow]]:
    """Pair the rows whose names sort near each other, forwards or backwards, earlier row first.

    A slip leaves one end of a name as it was, and to try every pair would take too long.
    """
    pairs = set()
    for names in ([_key(row, column)[::way] for row in rows] for way in (1, -1)):
        order = sorted(range(len(rows)), key=names.__getitem__)
        for at, one in enumerate(order):
            pairs |= {(min(one, it), max(one, it)) for it in order[at + 1 : at + 1 + reach]}
    return ((rows[one], rows[other]) for one, other in sorted(pairs))


def _key(row: SheetRow, column: str) -> str:
    return name_key(str(row.cells[column]))


def _initials(row: SheetRow) -> tuple[str, str]:
    words = _key(row, "player").split()
    return words[0][0], words[-1][0]


def _warning(one: SheetRow, other: SheetRow, column: str) -> Iterator[str]:
    numbered = "no" in one.cells and "no" in other.cells
    if not numbered and alike(_key(one, column), _key(other, column)):
        yield (
            f'Warning: "{other.cells[column]}" ({other.place}) and "{one.cells[column]}" count as '
            f"two {column}s. If they are one, remove a row and put its spelling on Aliases."
        )
