"""The standings: the final's places, and then the rest by their preliminary boards."""

from rules.competition.tie_breaks import TieBreak
from rules.core.game import Outcome
from rules.season.facts import TableOrdered
from rules.season.office import Office
from rules.season.state import Fixture, League
from rules.slapshot.tournament import Finisher, final_order, finishers

RULE = "tournament"
PRELIMINARY = "preliminary"
FINAL = "final"


def boards_of(league: League, phase: str) -> list[Fixture]:
    boards = league.season.fixtures.values()
    return [board for board in boards if board.phase == phase and not board.replaced_by]


def results_at(board: Fixture) -> list[Finisher]:
    """Return how each seat did, best first, or nothing if the board has no result."""
    if board.score is None:
        return []
    games = board.games if board.stage == "played" else ()
    outcome = Outcome(score=board.score, places=board.places, games=games)
    return finishers(board.seats, outcome)


def order_table(office: Office) -> None:
    """Until the final is played, its seats lead the table in the order of their first boards."""
    league = office.league
    preliminaries = [results_at(board) for board in boards_of(league, PRELIMINARY)]
    seated = [club for board in boards_of(league, FINAL) for club in board.seats]
    final = [each for board in boards_of(league, FINAL) for each in results_at(board)]
    entered = [club for club in league.clubs if club in league.season.order]
    clubs = dict.fromkeys([*final_order(preliminaries, final), *entered])
    reasons = {
        each.club: TieBreak(criterion="preliminary_wins", value=each.wins)
        for board in preliminaries
        for each in board
    }
    reasons |= dict.fromkeys(seated, TieBreak(criterion="finalist", value=0))
    reasons |= {each.club: TieBreak(criterion="final_place", value=each.place) for each in final}
    order = tuple(sorted(clubs, key=lambda club: club not in seated))
    office.note(TableOrdered(clubs=order, decided_by=reasons, rule=RULE))
