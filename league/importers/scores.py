"""Reads a game's score, from one cell or from two."""

import re

from msgspec import Struct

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
_ENDING = re.compile(r"(?P<overtime>\d?ot|a\.?e\.?t\.?|overtime)|(?P<shootout>so|shoot-?out)")
_WITH_ENDING = re.compile(rf"(.*?[\d)]) ?\(?({_ENDING.pattern})\)?")
_YES, _NO = {"yes", "y", "true", "1", "x"}, {"no", "n", "false", "0", "-", "reg", "regulation"}
_DATE_OR_TIME = re.compile(
    r"\d\d?[-./ ]+[a-z]{3}\.?([-/ ]\d+)?|[a-z]{3}[-. ]\d+|\d+([-./]\d+){2}.*|\d\d?[-:]\d\d.*|\d{5}"
)
_NOT_PLAYED = {
    *("-", "\N{EN DASH}", "\N{EM DASH}", "-:-", "v", "vs", "tba", "tbc", "tbd"),
    *("p", "pp", "ppd", "postponed", "cancelled", "canceled", "notplayed"),
    *("abandoned", "abd", "aa"),
}
_OUTCOMES = {"h": "a home win", "d": "a draw", "a": "an away win"}


class Final(Struct, frozen=True):
    """How a game ended."""

    score: Score
    overtime: bool = False
    shootout: Score | None = None


def has_no_score(row: Row) -> bool:
    return not any(key in row.cells for key in ("score", *_SIDES, "ftr", "extra_time", "penalties"))


def is_marked_unplayed(row: Row) -> bool:
    """Whether the row has a word such as "v" or "postponed" where its score would be."""
    cells = [row.cells[key] for key in ("score", *_SIDES, "ftr") if key in row.cells]
    if not cells:
        return str(row.cells.get("date", "")).upper().endswith("(P)")
    return all(isinstance(cell, str) and plain(cell) in _NOT_PLAYED for cell in cells)


def read_final(row: Row, faults: list[Fault]) -> Final | None:
    """Return the score after any extra time, and any shoot-out. Else add to `faults`."""
    known = len(faults)
    extra, kicks = (
        row.read(key, _read_both, faults) if key in row.cells else None
        for key in ("extra_time", "penalties")
    )
    score = extra if extra and "score" not in row.cells else _read_score(row, faults)
    ending = _ending(row, faults)
    if score is None or len(faults) > known:
        return None
    if extra and (extra[0] < score[0] or extra[1] < score[1]):
        problem = "It must count the goals of the whole game, so it cannot be below the score."
        faults.append(row.fault("extra_time", problem))
    if kicks and kicks[0] == kicks[1]:
        faults.append(row.fault("penalties", "A shoot-out cannot end level."))
    if ending == "shootout" and not kicks:
        if abs(score[0] - score[1]) != 1:
            problem = "After a shoot-out, the score must put the winner one goal ahead."
            faults.append(Fault(row.place, problem))
        kicks = (1, 0) if score[0] > score[1] else (0, 1)
    return Final(extra or score, bool(extra or ending), kicks) if len(faults) == known else None


def is_ending(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_ENDING.fullmatch(cell.casefold()))


def _ending(row: Row, faults: list[Fault]) -> str | None:
    """OT or SO may follow the score, or stand in a column of its own, which needs no heading."""
    marks = [str(cell) for cell in (*row.unheaded, row.cells.get("notes", "")) if is_ending(cell)]
    if joined := _WITH_ENDING.fullmatch(str(row.cells.get("score", "")).casefold()):
        marks.append(joined[2])
    if stated := row.read("ending", _read_ending, faults):
        marks.append(stated)
    found = {match.lastgroup for mark in marks if (match := _ENDING.fullmatch(mark.casefold()))}
    return next((ending for ending in ("shootout", "overtime") if ending in found), None)


def _read_ending(cell: Cell) -> str | None:
    text = read_figures(cell)
    if not text or text in _NO:
        return None
    if text in _YES or is_ending(text):
        return "ot" if text in _YES else text
    raise BadCell(f"{quoted(cell)} will not do. It must be OT, SO or empty.")


def _read_score(row: Row, faults: list[Fault]) -> Score | None:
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
    if joined := _WITH_ENDING.fullmatch(text):
        text = joined[1]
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
