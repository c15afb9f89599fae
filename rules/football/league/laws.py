"""The options and charts that are in force in a league, read once and kept."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from rules.core.charts import Charts
from rules.football.charts import FootballCharts, read_charts
from rules.football.competitions.options import CompetitionOptions
from rules.football.league.options import LeagueOptions
from rules.football.options import MatchOptions
from rules.season.state import League


class Laws(Struct, frozen=True, kw_only=True):
    options: LeagueOptions
    competitions: CompetitionOptions
    match_options: MatchOptions
    charts: FootballCharts


def laws_of(league: League) -> Laws:
    return _read(msgspec.json.encode(league.options), tuple(league.charts.items()))


@lru_cache(maxsize=16)
def _read(options: bytes, charts: tuple[tuple[str, str], ...]) -> Laws:
    return Laws(
        options=msgspec.json.decode(options, type=LeagueOptions),
        competitions=msgspec.json.decode(options, type=CompetitionOptions),
        match_options=msgspec.json.decode(options, type=MatchOptions),
        charts=read_charts(Charts(dict(charts))),
    )
