"""Spotting one club or player that a workbook lists twice, in two spellings."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice

from league.importers.twins import alike
from league.workbook.reading import ReadBook
from rules.season.moving_in import sheets
from rules.season.moving_in.events import SheetRow
from rules.season.names import name_key

_MOST_WARNINGS = 20


def likely_twins(book: ReadBook) -> list[str]:
    """Warn of names that are alike. Two rows that are both numbered are known to be two."""
    warnings = list(islice(_warnings(book), _MOST_WARNINGS + 1))
    if warnings[_MOST_WARNINGS:]:
        warnings[-1] = 'Warning: more names are alike. A "No." for each row says that they differ.'
    return warnings


def _warnings(book: ReadBook) -> Iterator[str]:
    staffed = {name_key(str(row.cells.get("club"))) for row in book.sheets[sheets.PLAYERS]}
    for one, other in combinations(book.sheets[sheets.CLUBS], 2):
        if (_key(one, "club") in staffed) != (_key(other, "club") in staffed):
            yield from _warning(one, other, "club")
    squads, namesakes = defaultdict(list), defaultdict(list)
    for row in book.sheets[sheets.PLAYERS]:
        squads[row.cells.get("club")].append(row)
        namesakes[_initials(row)].append(row)
    for club, squad in squads.items():
        for one, other in combinations(squad if club else (), 2):
            if _initials(one) == _initials(other):
                yield from _warning(one, other, "player")
    for past in book.sheets[sheets.PAST_PLAYERS]:
        for other in namesakes[_initials(past)]:
            yield from _warning(other, past, "player")
        namesakes[_initials(past)].append(past)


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
