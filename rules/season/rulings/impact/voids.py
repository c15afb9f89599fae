"""Who goes through when a game that would have decided it is void, and is left out."""

from collections.abc import Iterator

from rules.competition.brackets import FINAL
from rules.core.words import series
from rules.season.competitions.state import GROUPS
from rules.season.state import Fixture, Season
from rules.season.telling import Names

_NO_WINNER = "Nobody wins it, and no title is given."
_REMEDY = "The league will not wait. To settle it otherwise, replay it or award a result."


def warnings(season: Season, void: Fixture, names: Names) -> Iterator[str]:
    """`season` is as the ruling would leave it."""
    if warning := _of_a_board(void, names) if void.is_board else _of_a_tie(season, void, names):
        yield f"{void.game} counts for nobody. {warning} {_REMEDY}"


def _of_a_board(board: Fixture, names: Names) -> str:
    if board.phase == FINAL:
        return _NO_WINNER
    seats = series(map(names.club, board.seats))
    return f"Any clubs that it has still to send on go in the order of their seats: {seats}."


def _of_a_tie(season: Season, void: Fixture, names: Names) -> str | None:
    if void.competition not in season.competitions or void.phase == GROUPS:
        return None
    tie = season.competitions[void.competition].tie_of(void.phase, void.game)
    first = f"{names.club(tie.clubs[0])} goes through as the club that was drawn first."
    if tie.verdict is None:
        return f"If its other games leave the tie level, {first}"
    if tie.verdict.by == "seeding":
        return f"The tie is level, so {first}"
    return _NO_WINNER if void.phase == FINAL and not tie.verdict.winner else None
