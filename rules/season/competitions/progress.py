"""Bringing a season's competitions up to date, and finding where a week's turn must stop."""

from rules.core.options import group_of
from rules.season.competitions.groups import publish_groups
from rules.season.competitions.knockouts import run_knockout
from rules.season.facts import WeekSplit
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.reported.events import lapse_reports
from rules.season.rulings.dates import keep_in_order
from rules.season.shape.forfeits import settle_forfeits
from rules.season.sport import Sport


def update_competitions(office: Office, sport: Sport) -> None:
    """Draw every consequence of the results so far. One competition's end may start another."""
    settle_forfeits(office)
    seen = None
    while seen != office.last:
        seen = office.last
        for competition in office.league.season.competitions.values():
            publish_groups(office, competition)
            if competition.entrants is None and competition.groups_are_over:
                sport.qualify(office, competition)
            run_knockout(office, competition)
    lapse_reports(office)
    if office.league.season.ruled_on:
        keep_in_order(office)


def begin_turn(office: Office, sport: Sport) -> None:
    update_competitions(office, sport)
    split_week(office)


def split_week(office: Office) -> None:
    """End the turn that has just opened before any round that needs a deadline of its own.

    A round that is not drawn yet always does. Nobody could send orders for it, and its games'
    secrets must be promised before their orders close.
    """
    season = office.league.season
    rounds = {fixture.round for fixture in season.this_week() if not fixture.is_over}
    stops = {
        phase.dates[0].round
        for competition in season.competitions.values()
        for phase in competition.undrawn
        if phase.dates[0].week == season.week
    }
    if group_of(SeasonOptions, office.league.options).midweek_deadline:
        stops |= rounds
    if later := [stop for stop in stops if rounds and stop > min(rounds)]:
        office.note(WeekSplit(last_round=min(later) - 1))
