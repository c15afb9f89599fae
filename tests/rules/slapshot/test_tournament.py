from math import sqrt
from statistics import mean, stdev

import pytest

from rules.core.errors import Refused
from rules.core.game import BoardGame, Outcome
from rules.core.live import ScratchTable
from rules.core.scripted import ScriptedTable
from rules.slapshot import tournament
from rules.slapshot.board import finishing_order
from rules.slapshot.state import Board
from rules.slapshot.tournament import Band, Finisher
from tests.rules.slapshot.card_table import RULES, clubs, dice, opening


@pytest.mark.parametrize(
    ("fewest", "most", "boards", "quota"),
    [(2, 9, 0, 0), (10, 16, 2, 4), (17, 24, 3, 3), (25, 40, 4, 2)],
)
def test_the_entrants_settle_the_boards_and_their_quota(fewest, most, boards, quota):
    assert tournament.band(fewest) == tournament.band(most) == Band(boards, quota)


@pytest.mark.parametrize("entrants", [1, 41])
def test_too_few_or_too_many_entrants_are_refused(entrants):
    with pytest.raises(Refused, match=f"2 to 40 entrants, not {entrants}"):
        tournament.band(entrants)


def test_entrants_are_dealt_to_the_boards_in_rotation():
    table = ScriptedTable([("seating", 19)], otherwise={"seating": 1})

    boards = tournament.seat_entrants(table, clubs(19))

    assert list(map(len, boards)) == [7, 6, 6]
    assert [board[:2] for board in boards] == [
        ("club-19", "club-3"),
        ("club-1", "club-4"),
        ("club-2", "club-5"),
    ]


def test_after_round_60_wins_then_goal_difference_then_goals_settle_the_places():
    board = Board(ScriptedTable(), clubs(7), 3)
    board.through = ["club-5", "club-2"]
    for place, club in enumerate(board.through, start=1):
        board.update(club, wins=9, place=place)
    board.update("club-1", wins=8, goals_for=40, goals_against=37)
    board.update("club-4", wins=8, goals_for=38, goals_against=35)
    board.update("club-3", wins=7, goals_for=30, goals_against=20)
    board.update("club-6", wins=7, goals_for=50, goals_against=49)

    assert finishing_order(board) == tuple(f"club-{seat}" for seat in (5, 2, 1, 4, 3, 6, 7))


def test_a_boards_outcome_gives_each_managers_record():
    games = (
        BoardGame(home="a", away="b", score=(1, 3), first=1, last=2),
        BoardGame(home="b", away="a", score=(2, 2), first=3, last=4),
    )

    assert tournament.finishers("ab", Outcome(score=(2, 3), places=(2, 1), games=games)) == [
        Finisher(club="b", seat=2, place=1, wins=3, goals_for=5, goals_against=3),
        Finisher(club="a", seat=1, place=2, wins=2, goals_for=3, goals_against=5),
    ]


def finisher(club, seat=1, wins=5, goals=(10, 10)):
    return Finisher(
        club=club, seat=seat, place=1, wins=wins, goals_for=goals[0], goals_against=goals[1]
    )


def test_those_who_missed_the_final_follow_by_record_then_board_then_seat():
    first = [finisher("a", wins=9), finisher("g", seat=3), finisher("h", seat=2)]
    second = [
        finisher("b", wins=9),
        finisher("c", wins=6, goals=(1, 9)),
        finisher("d", goals=(5, 4)),
        finisher("e", goals=(11, 11)),
        finisher("i", seat=9),
    ]

    order = tournament.final_order([first, second], [finisher("b"), finisher("a")])

    assert "".join(order) == "bacdeghi"


class Bots(ScratchTable):
    """Plays a tournament, and counts its turns and games."""

    def __init__(self, entrants, seed):
        super().__init__(dice((entrants, seed)))
        self.turns = self.games = 0
        boards = tournament.seat_entrants(self, clubs(entrants))
        quota = tournament.band(entrants).quota
        preliminaries = [self._board(each, quota) for each in boards if quota]
        if preliminaries:
            boards = [tournament.seat_finalists(self, tournament.finalists(preliminaries))]
        self.final = self._board(boards[0], 0)
        self.order = tournament.final_order(preliminaries, self.final)

    def choose(self, question):
        self.turns += question.purpose == "turn"
        return question.default

    def _board(self, seated, quota):
        outcome = RULES.prepare(opening(seated, quota=quota), RULES.charts())(self)
        self.games += len(outcome.games)
        return tournament.finishers(seated, outcome)


@pytest.mark.slow
@pytest.mark.parametrize("entrants", range(2, 41))
def test_a_tournament_of_bots_ends_and_places_every_entrant(entrants):
    bots = Bots(entrants, 0)

    assert sorted(bots.order) == sorted(clubs(entrants))
    assert len(bots.final) == (entrants if entrants < 10 else 9 if 17 <= entrants <= 24 else 8)


RUNS, REFERENCE_RUNS = 40, 200


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entrants", "turns", "games"),
    [
        (2, 21, 12),
        (6, 90, 47),
        (9, 144, 71),
        (10, 272, 143),
        (16, 349, 172),
        (24, 459, 221),
        (40, 602, 272),
    ],
)
def test_tournaments_of_bots_are_as_long_as_the_reference(entrants, turns, games):
    """Both means are of samples, and the reference was rounded to a whole number."""
    runs = [Bots(entrants, seed) for seed in range(RUNS)]

    for measure, reference in (("turns", turns), ("games", games)):
        lengths = [getattr(run, measure) for run in runs]
        error = stdev(lengths) * sqrt(1 / RUNS + 1 / REFERENCE_RUNS)
        assert mean(lengths) == pytest.approx(reference, abs=3.5 * error + 0.5)
