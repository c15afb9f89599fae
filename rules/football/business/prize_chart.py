"""The chart of prize money, and a league's departures from it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from rules.core.charts import Charts, keyed
from rules.core.errors import suggestion
from rules.football.league.options import Money

CHART = "prizes.csv"

Prize: TypeAlias = Literal[
    "champion",
    "runner_up",
    "promotion",
    "position",
    "cup_winner",
    "cup_runner_up",
    "cup_semi_final",
    "inter_qualifier_win",
    "inter_match_win",
    "inter_winner",
    "inter_runner_up",
    "player_of_season",
    "defender_of_season",
    "midfielder_of_season",
    "attacker_of_season",
    "rookie",
    "golden_boot",
    "silver_boot",
    "bronze_boot",
    "manager_of_year",
    "managers_manager",
    "pressman",
    "top_keeper",
    "best_defence",
    "strike_rate",
    "giant_killer",
    "trade",
    "wingplay",
    "counter_punch",
    "hard_knocks",
    "most_improved",
    "tactician",
]
_BY_DIVISION: tuple[Prize, ...] = (
    "champion",
    "runner_up",
    "promotion",
    "position",
    "bronze_boot",
    "manager_of_year",
    "top_keeper",
    "best_defence",
    "strike_rate",
)


class PrizeRow(Struct, frozen=True, kw_only=True):
    prize: Prize
    division: Annotated[int, Meta(ge=1, le=100)] = 1
    """The line serves this division and all below it that have no line of their own."""
    dollars: Money


def dollars(chart: str, overrides: Mapping[str, int], prize: Prize, division: int) -> int:
    """Return a prize from the text of the chart. One that has no line is not paid."""
    for key in (f"{prize}_{division}", prize):
        if key in overrides:
            return overrides[key]
    rows = read_prizes(chart)
    return next((rows[prize, n].dollars for n in range(division, 0, -1) if (prize, n) in rows), 0)


def check_overrides(overrides: Mapping[str, int]) -> None:
    known = get_args(Prize)
    problems = [
        f'There is no prize "{key}".{suggestion(key, known)}'
        for key in overrides
        if key not in known and not _names_a_division(key)
    ]
    if problems:
        raise ValueError(" ".join(problems))


def _names_a_division(key: str) -> bool:
    prize, _, division = key.rpartition("_")
    return prize in _BY_DIVISION and division in map(str, range(1, 101))


@lru_cache(maxsize=16)
def read_prizes(chart: str) -> dict[tuple[Prize, int], PrizeRow]:
    rows = Charts({CHART: chart}).rows(CHART, PrizeRow)
    return keyed(CHART, rows, key=lambda row: (row.prize, row.division))
