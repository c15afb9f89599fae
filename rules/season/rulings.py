"""What a commissioner decides."""

from rules.core.errors import Conflict, Refused
from rules.core.options import resolve
from rules.season import inputs
from rules.season.divisions import publish_tables
from rules.season.entries import PointsAdjusted
from rules.season.names import name_problem
from rules.season.office import Office
from rules.season.options import option_groups
from rules.season.seals import fixture_of
from rules.season.sport import Sport
from rules.season.state import League

LONGEST_REASON = 500
MOST_POINTS = 1000


def change_options(office: Office, sport: Sport, event: inputs.OptionsChanged) -> None:
    """The changes must agree with the options of each season in which they will hold."""
    league, groups = office.league, option_groups(sport)
    resolve(groups, event.changes, league.options | league.next_options)
    if event.at_once:
        resolve(groups, event.changes, league.options)
        fixed = [name for name in event.changes if name in sport.fixed_options]
        if fixed and league.season.has_rolled and not league.season.ended:
            problem = "is fixed once a season's games have begun. Change it for the next season."
            raise Conflict("fixed_option", f"{fixed[0]} {problem}")
        if not league.season.ended:
            publish_tables(office)


def check_deduction(league: League, event: inputs.PointsDeducted) -> None:
    league.club(event.club)
    check_reason(event.reason)
    if not 0 < abs(event.points) <= MOST_POINTS:
        raise Refused("bad_points", f"Deduct or give back from 1 to {MOST_POINTS:,} points.")
    if league.season.ended:
        raise Conflict("no_season", f"{league.name} has no season under way.")
    if league.season.order:
        raise Refused("no_points", f"Points do not decide the table of {league.name}.")


def deduct_points(office: Office, sport: Sport, event: inputs.PointsDeducted) -> None:
    cause = office.cite(office.last)
    office.note(PointsAdjusted(club=event.club, points=-event.points, cause=cause, rule=""))
    publish_tables(office)


def check_dispensation(league: League, event: inputs.DispensationGranted) -> None:
    check_reason(event.reason)
    if fixture_of(league, event.game, event.club).stage in ("frozen", "played"):
        raise Conflict("too_late", f"{event.game} has already kicked off.")


def check_reason(reason: str) -> None:
    if problem := name_problem(reason, longest=LONGEST_REASON):
        raise Refused("bad_reason", f"The reason cannot be used. {problem}")
