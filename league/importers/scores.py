"""Reads a game's score, from one cell or from two."""

import re

from league.importers.cells import BadCell, quoted, read_figures, read_number, read_text
from league.importers.headings import plain
from league.importers.sheet import Cell
from league.importers.table import Row
from rules.core.columns import Column
from rules.core.errors import Fault

Score = tuple[int, int]

_GOALS = Column(key="goals", kind="whole", least=0, most=99)
_SIDES = ("home_goals", "away_goals")
_DASH = r" ?[-:\u2010-\u2015] ?"
# A leading zero is left out on purpose: 02:01 and 02-01 are a spreadsheet's work.
_SCORE = re.compile(rf"([1-9]?\d){_DASH}([1-9]?\d)(?: ?\(\d+{_DASH}\d+\))?")
_DATE_OR_TIME = re.compile(
    r"\d\d?[-./ ]+[a-z]{3}\.?([-/ ]\d+)?|[a-z]{3}[-. ]\d+|\d+([-./]\d+){2}.*|\d\d?[-:]\d\d.*|\d{5}"
)
_NOT_PLAYED = {
    *("-", "\N{EN DASH}", "\N{EM DASH}", "-:-", "v", "vs", "tba", "tbc", "tbd"),
    *("p", "pp", "ppd", "postponed", "cancelled", "canceled", "notplayed"),
}
_OUTCOMES = {"h": "a home win", "d": "a draw", "a": "an away win"}


def has_no_score(row: Row) -> bool:
    return not any(key in row.cells for key in ("score", *_SIDES, "ftr"))


def is_marked_unplayed(row: Row) -> bool:
    """Whether the row has a word such as "v" or "postponed" where its score would be."""
    cells = [row.cells[key] for key in ("score", *_SIDES, "ftr") if key in row.cells]
    if not cells:
        return str(row.cells.get("date", "")).upper().endswith("(P)")
    return all(isinstance(cell, str) and plain(cell) in _NOT_PLAYED for cell in cells)


def read_score(row: Row, faults: list[Fault]) -> Score | None:
    """Return the row's score, if every column that tells of it agrees. Else add to `faults`."""
    scores = []
    if "score" in row.cells or "home_goals" not in row.header.positions:
        scores.append(row.read("score", _read_both, faults))
    if not scores or any(side in row.cells for side in _SIDES):
        home, away = (row.read(side, _read_goals, faults) for side in _SIDES)
        scores.append(None if home is None or away is None else (home, away))
    score = scores[0]
    if score is None or None in scores:
        return None
    if score != scores[-1]:
        faults.append(row.fault("score", "The score and the two columns of goals disagree."))
        return None
    outcome = "h" if score[0] > score[1] else "a" if score[0] < score[1] else "d"
    stated = row.read("ftr", read_text, faults)
    if stated and plain(stated) != outcome:
        problem = f"{quoted(stated)} does not fit {score[0]}-{score[1]}, {_OUTCOMES[outcome]}."
        faults.append(row.fault("ftr", f"{problem} Correct one or the other."))
        return None
    return score


def _read_both(cell: Cell) -> Score:
    text = read_figures(cell)
    if match := _SCORE.fullmatch(text):
        return int(match[1]), int(match[2])
    if _DATE_OR_TIME.fullmatch(text):
        raise BadCell(
            f"{quoted(cell)} looks like a score that a spreadsheet turned into a date or a time. "
            "Format the column as Text, and type the score again."
        )
    raise BadCell(f"{quoted(cell)} is not a score. Write both sides' goals, like 2-1.")


def _read_goals(cell: Cell) -> int:
    if cell == "":
        raise BadCell("This side's goals are missing.")
    return int(read_number(_GOALS, cell))
