"""The rolls of a game that are good or bad for a team: its checks, and its rolls on the charts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.core.charts import Charts
from rules.core.events import Event, Roll
from rules.core.luck import Prospect, Stake, staked
from rules.hockey.charts import read_charts
from rules.hockey.game.cast import Cast

_PASSES = Prospect("passes completed")
_TAKEAWAYS = Prospect("pucks taken away")
_OPENINGS = Prospect("chances made")
_BREAKOUTS = Prospect("breakouts")
_KILLS = Prospect("clearances on the kill")
_PENALTIES = Prospect("penalties", good=False)
_WORSE_PENALTIES = Prospect("penalties made worse", good=False)
_INJURIES = Prospect("injuries that cost games", good=False)
_LONE_SHOTS = Prospect("penalty shots and shootout goals", scores=True)

_CHECKS = {
    "goal": Prospect("goals from shots on net", scores=True),
    "penalty_shot": _LONE_SHOTS,
    "shootout_try": _LONE_SHOTS,
    "on_net": Prospect("shots on net"),
    "goal_doubt": Prospect("goals put in doubt", good=False),
    "penalty": _PENALTIES,
    **dict.fromkeys(("pass", "card_pass", "rush_pass", "long_pass", "goalie_pass"), _PASSES),
    **dict.fromkeys(("hit", "challenge"), _TAKEAWAYS),
    **dict.fromkeys(("open_man", "open_receiver", "hauled_down"), _OPENINGS),
}
"""By purpose. The other checks, of a player's habits or temper, favour nobody."""


class _Reading(NamedTuple):
    """The results of a chart that bring a prospect about, and those that settle nothing."""

    prospect: Prospect
    results: str
    neither: str = ""


_CHARTS = {
    "faceoff": _Reading(Prospect("face-offs won at home"), "home", neither="loose"),
    "penetration": _Reading(_OPENINGS, "inside"),
    "draw_play": _Reading(_OPENINGS, "outside contested"),
    "rush_kind": _Reading(_OPENINGS, "clean two_on_one"),
    "rebound": _Reading(Prospect("rebounds won"), "rebound_shot", neither="rare"),
    "save": _Reading(Prospect("rebounds given up", good=False), "rebound"),
    "miss": _Reading(_OPENINGS, "deflection"),
    "goal_rare": _Reading(Prospect("doubtful goals given", scores=True), "goal"),
    "review": _Reading(Prospect("doubtful goals given", scores=True), "goal"),
    "breakout": _Reading(_BREAKOUTS, "outside_only outside contested"),
    "breakout_pass": _Reading(_BREAKOUTS, "outside_only outside possible_breakaway"),
    "forecheck": _Reading(_BREAKOUTS, "breakout", neither="intimidation"),
    "hold_the_zone": _Reading(_TAKEAWAYS, "held cleared"),
    "chase": _Reading(_TAKEAWAYS, "chasers_win", neither="frozen loose stands whistle"),
    **dict.fromkeys(
        ("kill_ice", "kill_skate", "kill_play"),
        _Reading(_KILLS, "cleared carried killed breakaway"),
    ),
    "hook": _Reading(_PENALTIES, "hooked"),
    "over_the_glass": _Reading(_PENALTIES, "delay_of_game"),
    "instigator": _Reading(_WORSE_PENALTIES, "instigator"),
    "temper": _Reading(_WORSE_PENALTIES, "stupid"),
    "penalty_kind": _Reading(_WORSE_PENALTIES, "double_minor serious", "matching_minors fight"),
    "injury": _Reading(_INJURIES, "out"),
    "goalie_injury": _Reading(_INJURIES, "out"),
}
"""By purpose, for the team of whoever rolls. The other charts only say where, who or how."""


class _Odds(NamedTuple):
    prospect: Prospect
    chance: float
    by_face: dict[int, bool]
    """The faces that settle it, and whether each brings it about."""


def stakes(cast: Cast, charts: Charts, events: Iterable[Event]) -> Iterator[Stake]:
    columns = _odds_by_rule(charts)
    for roll in events:
        if not isinstance(roll, Roll):
            continue
        if prospect := _CHECKS.get(roll.purpose):
            yield staked(roll, *cast.sides_of(roll.who), prospect)
        elif (odds := columns.get(roll.rule)) and roll.value in odds.by_face:
            happened = odds.by_face[roll.value]
            yield Stake(roll, *cast.sides_of(roll.who), odds.prospect, odds.chance, happened)


@lru_cache(maxsize=8)
def _odds_by_rule(texts: Charts) -> dict[str, _Odds]:
    charts, found = read_charts(texts), {}
    for column in (*charts.columns.values(), *(each for each, _ in charts.penetration.values())):
        if (reading := _CHARTS.get(column.purpose)) and column.throw == "one":
            by_face = {
                face: result in reading.results.split()
                for face in range(1, column.sides + 1)
                if (result := column.rows[face].result) not in reading.neither.split()
            }
            chance = sum(by_face.values()) / (len(by_face) or 1)
            found[column.rule] = _Odds(reading.prospect, chance, by_face)
    return found
