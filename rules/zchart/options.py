"""A league's options for the chart."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.options import group_of
from rules.season.state import League

EVENTS = 27


class ZChartOptions(Struct, frozen=True, kw_only=True):
    z_chart: Annotated[
        bool, Meta(description="Whether the Z-chart of rare events is rolled before each game.")
    ] = False
    z_chart_odds: Annotated[
        int, Meta(ge=1, le=1000, description="The odds against a Z event: 120 means 1 game in 120.")
    ] = 120
    z_chart_deadline_hours: Annotated[
        int, Meta(ge=1, le=168, description="A manager's time for a decision of the Z-chart.")
    ] = 24
    z_chart_events_off: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=EVENTS)], ...],
        Meta(description="The Z events, by number, that do nothing when they are rolled."),
    ] = ()


def options_of(league: League) -> ZChartOptions:
    return group_of(ZChartOptions, league.options)


def is_on(league: League) -> bool:
    return options_of(league).z_chart
