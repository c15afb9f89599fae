"""Missed orders (NMR): the fine for each match, and the count of weeks in a row."""

from rules.core.events import ClubId
from rules.football.league.laws import laws_of
from rules.football.league.options import LeagueOptions
from rules.season.business.money import fine
from rules.season.counters import count, set_clubs
from rules.season.facts import CommissionerAlerted, OrdersMissed
from rules.season.office import Office
from rules.season.state import MISSED_WEEKS, Club, Fixture

_NMR = "NMR"


def note_missed_orders(
    office: Office, fixture: Fixture, club: Club, options: LeagueOptions, *, cause: str
) -> None:
    missed = office.note(OrdersMissed(game=fixture.game, club=club.id, rule=_NMR))
    reason = "No orders were sent"
    fine(office, club.id, options.nmr_fine, reason, cause=cause, because=(missed,), rule=_NMR)


def count_missed_weeks(office: Office) -> None:
    """A week is missed if none of the club's matches had orders. One with no match is neither."""
    league = office.league
    missed: dict[ClubId, bool] = {}
    for fixture in league.season.this_week():
        for club in fixture.clubs if fixture.was_played and not fixture.is_friendly else ():
            missed[club] = missed.get(club, True) and club in fixture.missed
    weeks = {
        club.id: count(club, MISSED_WEEKS) + 1 if missed[club.id] else 0
        for club in league.member_clubs()
        if club.managed and club.id in missed
    }
    set_clubs(office, MISSED_WEEKS, weeks, rule=_NMR)
    for club, run in weeks.items():
        if run == laws_of(league).options.nmr_alert_weeks:
            name = league.clubs[club].name
            message = f"{name} may need a caretaker. Weeks in a row without orders: {run}."
            office.note(CommissionerAlerted(club=club, message=message, rule="23.3"))
