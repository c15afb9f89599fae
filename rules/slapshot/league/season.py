"""The preliminary boards are played in the first week, and the final in the last."""

from collections.abc import Sequence

from rules.core.errors import Refused
from rules.core.events import ClubId
from rules.season.boards import FEWEST_SEATS, set_boards
from rules.season.competitions.corrections import replace_sides
from rules.season.facts import LeagueRoundsSet, TableOrdered
from rules.season.office import Office
from rules.season.rulings.dates import play_after
from rules.season.rulings.facts import LeftStanding
from rules.season.sport import LineUps
from rules.season.state import LEAGUE, Fixture, League
from rules.season.titles import crown_champions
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


def line_up(office: Office, fixture: Fixture) -> LineUps:
    """Where withdrawals have left no more seats than the quota, the board is still played out."""
    seats = fixture.seats
    quota = min(_quota(office.league), len(seats) - 1) if fixture.phase == PRELIMINARY else 0
    return LineUps(sheets=tuple({} for _ in seats), context={"quota": quota})


def end_week(office: Office) -> None:
    league = office.league
    if not boards_of(league, FINAL) and _preliminaries_are_over(league):
        _seat_the_final(office)
    order_table(office)


def after_ruling(office: Office) -> None:
    """A final that has not begun waits for a replay, and seats whoever has now come through."""
    league = office.league
    preliminaries = [board.game for board in boards_of(league, PRELIMINARY)]
    for final in boards_of(league, FINAL) if preliminaries else ():
        play_after(office, [final.game], preliminaries)
        finalists = _finalists(league) if _preliminaries_are_over(league) else final.seats
        out = [club for club in final.seats if club not in finalists]
        others = dict(zip(out, (it for it in finalists if it not in final.seats), strict=False))
        if others and final.is_to_come:
            replace_sides(office, [final.game], others)
        elif others:
            office.note(LeftStanding(what="entrants", competition=LEAGUE, phase=FINAL, rule=RULE))
    order_table(office)


def crown_winner(office: Office) -> None:
    if not any(final.stage == "void" for final in boards_of(office.league, FINAL)):
        crown_champions(office, rule=RULE)


def _preliminaries_are_over(league: League) -> bool:
    return all(board.is_over for board in boards_of(league, PRELIMINARY))


def _quota(league: League) -> int:
    """It follows from the number who entered, whoever has withdrawn since."""
    return band(len(league.season.order)).quota


def _finalists(league: League) -> Sequence[ClubId]:
    finalists = []
    for board in boards_of(league, PRELIMINARY):
        order = [each.club for each in results_at(board)] or board.seats
        finalists += [club for club in order if league.clubs[club].is_member][: _quota(league)]
    return finalists


def _seat_the_final(office: Office) -> None:
    season, finalists = office.league.season, _finalists(office.league)
    if len(finalists) >= FEWEST_SEATS:
        seats, week = seat_finalists(office, finalists), season.week + 1
        set_boards(
            office, [seats], phase=FINAL, week=week, weeks=max(week, season.weeks), rule=RULE
        )
