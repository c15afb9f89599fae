"""A league's own charts, and a commissioner's corrections to them."""

from rules.core.charts import Charts
from rules.core.errors import Conflict, Fault, Refused, suggestion
from rules.core.events import Input
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


class ChartsChanged(Act, tag="charts_changed", frozen=True, kw_only=True):
    """Chart files have new texts: at once, or else when the next season opens.

    A game that has been played keeps the charts that it was played by.
    """

    charts: Public[dict[str, str]]
    at_once: Public[bool]


def check_names(league: League, names: list[str]) -> None:
    faults = [
        Fault(name, f"The league has no chart of that name.{suggestion(name, league.charts)}")
        for name in names
        if name not in league.charts
    ]
    if faults:
        raise Refused("no_such_chart", "A chart keeps the name that it was exported under.", faults)


def _check(league: League, event: ChartsChanged) -> None:
    check_names(league, list(event.charts))
    if event.at_once and league.season.locked:
        raise Conflict("week_in_play", "A week is being played. Load the charts after it.")


def _check_texts(office: Office, sport: Sport, event: ChartsChanged) -> None:
    league = office.league
    sport.check_charts(Charts(league.charts))
    sport.check_charts(Charts(league.charts | league.next_charts))


@folds
def _charts_changed(league: League, seq: int, event: ChartsChanged) -> None:
    if event.at_once:
        league.charts = league.charts | event.charts
        for name in event.charts:
            league.next_charts.pop(name, None)
    else:
        league.next_charts |= event.charts


DECISIONS: dict[type[Input], Decision] = {ChartsChanged: Decision(_check, _check_texts)}
