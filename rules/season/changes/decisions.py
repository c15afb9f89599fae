"""Which changes a league takes. The rules must be sound both this season and next."""

from rules.core.charts import Charts
from rules.core.errors import Conflict, Fault, Refused, suggestion
from rules.core.events import Input
from rules.core.options import resolve
from rules.season.business.house_awards import check_awards
from rules.season.changes import events
from rules.season.decision import Decision
from rules.season.divisions import publish_tables
from rules.season.office import Office
from rules.season.options import option_groups
from rules.season.reasons import check_reason
from rules.season.sport import Sport
from rules.season.state import League


def _check_chart_names(league: League, names: list[str]) -> None:
    faults = [
        Fault(name, f"The league has no chart of that name.{suggestion(name, league.charts)}")
        for name in names
        if name not in league.charts
    ]
    if faults:
        raise Refused("bad_chart", "A chart keeps the name that it was exported under.", faults)


def _check(league: League, event: events.RulesChanged) -> None:
    if event.reason:
        check_reason(event.reason)
    elif event.at_once and league.season.is_under_way:
        problem = "The season is under way. Give a reason, or let the change wait for the next."
        raise Refused("reason_needed", problem)


def _check_charts(league: League, event: events.ChartsChanged) -> None:
    _check_chart_names(league, list(event.changes))
    if event.at_once and league.season.locked and not league.season.ended:
        raise Conflict("week_in_play", "A week is being played. Load the charts after it.")
    _check(league, event)


def _check_pending(league: League, event: events.ChangeWithdrawn) -> None:
    if event.change not in league.pending:
        problem = f"No change {event.change} is waiting. To undo one, make another."
        raise Conflict("not_pending", problem)


def _change_options(office: Office, sport: Sport, event: events.OptionsChanged) -> None:
    league, groups = office.league, option_groups(sport)
    resolve(groups, event.changes, league.planned("options"))
    if event.at_once:
        resolve(groups, event.changes, league.options)
        fixed = [name for name in event.changes if name in sport.fixed_options]
        if fixed and league.season.has_rolled and not league.season.ended:
            problem = "is fixed once a season's games have begun. Change it for the next season."
            raise Conflict("fixed_option", f"{fixed[0]} {problem}")
        if not league.season.ended:
            publish_tables(office)


def _change_charts(office: Office, sport: Sport, event: events.ChartsChanged) -> None:
    sport.check_charts(Charts(office.league.charts))
    sport.check_charts(Charts(office.league.planned("charts")))


def _change_awards(office: Office, sport: Sport, event: events.AwardsChanged) -> None:
    check_awards(office.league, sport, event.changes)


def _withdraw(office: Office, sport: Sport, event: events.ChangeWithdrawn) -> None:
    """A later change may have counted on this one."""
    league = office.league
    resolve(option_groups(sport), league.next_options, league.options)
    sport.check_charts(Charts(league.planned("charts")))


DECISIONS: dict[type[Input], Decision] = {
    events.OptionsChanged: Decision(_check, _change_options),
    events.ChartsChanged: Decision(_check_charts, _change_charts),
    events.AwardsChanged: Decision(_check, _change_awards),
    events.ChangeWithdrawn: Decision(_check_pending, _withdraw),
}
