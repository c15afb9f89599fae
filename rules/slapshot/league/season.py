"""The preliminary boards are played in the first week, and the final in the last."""

from rules.core.errors import Refused
from rules.season.boards import FEWEST_SEATS, set_boards
from rules.season.facts import LeagueRoundsSet, TableOrdered
from rules.season.office import Office
from rules.season.sport import Kickoff
from rules.season.state import Fixture, League
from rules.slapshot.league.table import FINAL, PRELIMINARY, RULE, boards_of, order_table, results_at
from rules.slapshot.tournament import band, seat_entrants, seat_finalists


def check_size(*, clubs: int, divisions: int) -> None:
    band(clubs)
    if divisions > 1:
        raise Refused("one_division", "A tournament has no divisions. Give one list of clubs.")


def open_season(office: Office) -> None:
    entrants = tuple(club.id for club in office.league.member_clubs())
    phase, weeks = (PRELIMINARY, 2) if band(len(entrants)).boards else (FINAL, 1)
    office.note(LeagueRoundsSet(weeks=tuple(range(1, weeks + 1)), rule=RULE))
    set_boards(office, seat_entrants(office, entrants), phase=phase, week=1, weeks=weeks, rule=RULE)
    office.note(TableOrdered(clubs=entrants, rule=RULE))


def line_up(office: Office, fixture: Fixture) -> Kickoff:
    """Where withdrawals have left no more seats than the quota, the board is still played out."""
    seats = fixture.seats
    quota = min(_quota(office.league), len(seats) - 1) if fixture.phase == PRELIMINARY else 0
    return Kickoff(sheets=tuple({} for _ in seats), context={"quota": quota})


def end_week(office: Office) -> None:
    if office.league.season.week < office.league.season.weeks:
        _seat_the_final(office)
    order_table(office)


def _quota(league: League) -> int:
    """It follows from the number who entered, whoever has withdrawn since."""
    return band(len(league.season.order)).quota


def _seat_the_final(office: Office) -> None:
    league, last = office.league, office.league.season.weeks
    finalists = []
    for board in boards_of(league, PRELIMINARY):
        order = [each.club for each in results_at(board)] or board.seats
        finalists += [club for club in order if league.clubs[club].is_member][: _quota(league)]
    if len(finalists) >= FEWEST_SEATS:
        seats = seat_finalists(office, finalists)
        set_boards(office, [seats], phase=FINAL, week=last, weeks=last, rule=RULE)
