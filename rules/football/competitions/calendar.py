"""The calendar: the midweeks that the cup and the World Cup take, in a league of any length."""

from collections.abc import Sequence

from msgspec import Struct

from rules.football.competitions.names import CUP, MIDWEEK, WEEKEND, WORLD_CUP
from rules.season.competitions.state import Date

USUAL_ROUNDS = 22
"""A competition asks for its midweeks as league rounds of a season of this length."""


class Calendar(Struct, frozen=True, kw_only=True):
    first_league_week: int
    dates: dict[str, list[Date]]
    """By competition, in order."""


def lay_out(
    rounds: int, *, cup: Sequence[int], world_cup: Sequence[int], opening_weeks: int
) -> Calendar:
    """Stretch or squeeze the midweeks that are asked for to so many league rounds.

    The cup's first dates take the weekends of `opening_weeks`, before the league starts. So do
    the earliest of any others for which there is no room. No midweek holds both competitions.
    """
    asked = sorted(
        [(usual, CUP) for usual in cup[opening_weeks:]]
        + [(usual, WORLD_CUP) for usual in world_cup]
    )
    crowded_out = [name for _, name in asked[:-rounds]]
    early = [CUP] * opening_weeks + crowded_out
    dates: dict[str, list[Date]] = {CUP: [], WORLD_CUP: []}
    for week, name in enumerate(early, start=1):
        dates[name].append(Date(week=week, round=WEEKEND))

    midweeks, taken = asked[-rounds:], 0
    for latest, (usual, name) in enumerate(midweeks, start=rounds - len(midweeks) + 1):
        in_proportion = -(-usual * rounds // USUAL_ROUNDS)
        taken = min(max(in_proportion, taken + 1), latest)
        dates[name].append(Date(week=len(early) + taken, round=MIDWEEK))
    return Calendar(first_league_week=len(early) + 1, dates=dates)
