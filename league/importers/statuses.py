"""What a row of results says became of its game."""

import re
from typing import Literal

from league.importers.headings import plain
from league.importers.scores import has_no_score, is_marked_unplayed
from league.importers.table import Row

Status = Literal["played", "awarded", "postponed", "cancelled", "abandoned", "unknown"]

_WORDS: dict[Status, str] = {
    "played": "played finished final ft fulltime complete completed",
    "awarded": "awarded awd forfeit walkover",
    "postponed": "postponed ppd scheduled notplayed",
    "cancelled": "cancelled canceled void annulled",
    "abandoned": "abandoned abd suspended",
}
_STATUSES = {word: status for status, words in _WORDS.items() for word in words.split()}
_IN_NOTES = re.compile(r"\b(postponed|cancell?ed|abandoned)\b")


def status_of(row: Row) -> Status | None:
    """Notes count only beside an empty score: a game that was postponed may be played since."""
    if "status" in row.cells:
        return _STATUSES.get(plain(str(row.cells["status"])), "unknown")
    noted = _IN_NOTES.search(str(row.cells.get("notes", "")).casefold())
    return _STATUSES[noted[1]] if noted and has_no_score(row) else None


def is_called_off(row: Row) -> bool:
    """Whether it has no result. Any score of a cancelled or abandoned game does not stand."""
    status = status_of(row)
    return (
        status in ("cancelled", "abandoned")
        or (status == "postponed" and has_no_score(row))
        or is_marked_unplayed(row)
    )
