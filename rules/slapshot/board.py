"""A board: the race to the play-offs, from the deal to the last place."""

from collections.abc import Sequence
from typing import Literal

from rules.core.events import ClubId
from rules.core.game import Outcome
from rules.core.table import Table
from rules.slapshot.cards import Card
from rules.slapshot.facts import BoardClosed, RoundStarted
from rules.slapshot.state import Board
from rules.slapshot.tournament import merit
from rules.slapshot.turns import take_turn

LAST_ROUND = 60


def play_board(
    table: Table, *, clubs: Sequence[ClubId], quota: int, deck: Sequence[Card]
) -> Outcome:
    """Play until `quota` managers have reached the play-offs or, with no quota, all but one."""
    board = Board(table, clubs, quota)
    board.deal(deck)
    reason = _race(board)
    order = finishing_order(board)
    table.note(BoardClosed(reason=reason, order=order, rule="places"))
    return Outcome(
        score=tuple(board.seats[club].wins for club in clubs),
        places=tuple(order.index(club) + 1 for club in clubs),
        games=tuple(board.games),
        lines=board.scoresheet.lines(deck),
    )


def finishing_order(board: Board) -> tuple[ClubId, ...]:
    seated = (each for each in board.seats.values() if each.place is None)
    rest = sorted(seated, key=lambda each: (merit(each), each.seat), reverse=True)
    return (*board.through, *(each.club for each in rest))


def _race(board: Board) -> Literal["quota", "one_left", "last_round"]:
    while board.round < LAST_ROUND:
        board.round += 1
        board.table.note(RoundStarted(round=board.round, rule="turn"))
        for club in board.seats:
            if club in board.through:
                continue
            take_turn(board, club)
            if board.quota and len(board.through) == board.quota:
                return "quota"
            if len(board.through) == len(board.seats) - 1:
                return "one_left"
    return "last_round"
