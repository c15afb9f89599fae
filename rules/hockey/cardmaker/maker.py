"""Making a season's set of cards."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal, localcontext
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from rules.hockey.cardmaker.arithmetic import CONTEXT, ONE, power, ratio, rounded
from rules.hockey.cardmaker.constants import Constants
from rules.hockey.cardmaker.measures import Group, shots_allowed
from rules.hockey.cardmaker.people import added_up, people
from rules.hockey.cardmaker.skaters import Rated, Rater
from rules.hockey.cardmaker.statistics import GoalieLine, Line, SkaterLine
from rules.hockey.cards import GoalieCard, SkaterCard
from rules.hockey.sheet import DEFENSEMEN, FORWARDS

L = TypeVar("L", bound=Line)
C = TypeVar("C")

_PACE_STEPS = 10
"""Pace is kept in tenths of a face of the d20."""
_BREAKAWAY_OVER_ASSIST = 5


class Made(Struct, Generic[L, C], frozen=True, kw_only=True):
    line: L
    card: C
    why: dict[str, str]
    """The statistics behind each rating, in a phrase."""


class CardSet(Struct, frozen=True, kw_only=True):
    """Cards in the order of their lines, and the three numbers that give a season its feel."""

    skaters: list[Made[SkaterLine, SkaterCard]]
    goalies: list[Made[GoalieLine, GoalieCard]]
    season_length: int
    pace: int
    goal_scale: int
    penalty_scale: int


def make_cards(
    skaters: Sequence[SkaterLine],
    goalies: Sequence[GoalieLine],
    constants: Constants,
    *,
    join_trades: bool = False,
) -> CardSet:
    """Make a card for each line that has games. With `join_trades`, one for each person."""
    skaters = [line for line in skaters if line.games > 0]
    goalies = [line for line in goalies if line.games > 0]
    length = max((line.games for line in (*skaters, *goalies)), default=0)
    with localcontext(CONTEXT):
        allowed = shots_allowed(goalies)
        if join_trades:
            skaters, goalies = _joined(skaters, length), _joined(goalies, length)
        team_games = Decimal(sum(line.games for line in skaters)) / (FORWARDS + DEFENSEMEN)
        goals = ratio(sum(line.goals for line in skaters), team_games)
        shots = ratio(sum(line.shots for line in skaters), team_games)
        pim = ratio(sum(line.penalty_minutes for line in skaters), team_games)
        usual = constants.season
        # A season that does not give its shots is taken to have had the usual number.
        shots = shots or usual.shots
        accuracy = 100 * goals / shots / usual.shot_percent
        return CardSet(
            skaters=_skaters(skaters, constants, length, goals, allowed),
            goalies=list(_goalies(goalies, constants)),
            season_length=length,
            pace=rounded(_PACE_STEPS * usual.pace_factor * (shots / usual.shots - 1), -200, 200),
            goal_scale=_scale(accuracy, usual.goal_power),
            penalty_scale=_scale(pim / usual.pim, usual.penalty_power),
        )


def _joined(lines: Sequence[L], length: int) -> list[L]:
    return [added_up([lines[index] for index in his]) for his in people(lines, length)]


def _scale(share: Decimal, exponent: Decimal) -> int:
    return rounded(100 * power(share or ONE, exponent), 1, 1000)


def _skaters(
    lines: Sequence[SkaterLine],
    constants: Constants,
    length: int,
    goals: Decimal,
    allowed: Mapping[str, Decimal],
) -> list[Made[SkaterLine, SkaterCard]]:
    played = {
        index: sum(lines[each].games for each in his)
        for his in people(lines, length)
        for index in his
    }
    made = {}
    for kind in ("F", "D"):
        members = [n for n, line in enumerate(lines) if (line.position == "D") == (kind == "D")]
        group = Group(kind, [lines[index] for index in members], constants)
        ratings = Rater(group, constants, goals, allowed).ratings()
        for index, toi, rated in zip(members, group.toi, ratings, strict=True):
            missed = max(0, 100 * (length - played[index]) // length)
            rated["missed_percent"] = Rated(missed, f"{played[index]} games of {length}")
            made[index] = _skater(lines[index], toi, rated)
    return [made[index] for index in range(len(lines))]


def _skater(
    line: SkaterLine, toi: Decimal, rated: Mapping[str, Rated]
) -> Made[SkaterLine, SkaterCard]:
    fields = {name: each.value for name, each in rated.items()} | {
        "position": line.position,
        "toi": rounded(60 * toi, 0, 3600),
        "games": line.games,
        "goals": line.goals,
        "assists": line.assists or 0,
        "power_play_goals": line.power_play_goals,
    }
    why = {name: each.why for name, each in rated.items()}
    why["toi"] = "as given" if line.seconds else "guessed from his goals, assists and shots a game"
    return Made(line=line, card=msgspec.convert(fields, SkaterCard), why=why)


def _goalies(
    lines: Sequence[GoalieLine], constants: Constants
) -> Iterator[Made[GoalieLine, GoalieCard]]:
    counted = [line for line in lines if line.shots_against]
    usual = ratio(
        sum(line.goals_against for line in counted), sum(line.shots_against for line in counted)
    )
    prior = constants.prior.goalie_shots
    for line in lines:
        let_in = line.goals_against if line.shots_against else 0
        share = ratio((let_in + prior * usual) / (line.shots_against + prior), usual, ONE)
        assist = min(constants.goalie.assist if line.assists is None else line.assists, 15)
        card = GoalieCard(
            leak=rounded(100 * share, 70, 140),
            assist=assist,
            breakaway=assist + _BREAKAWAY_OVER_ASSIST,
            penalty=constants.goalie.penalty,
            games=line.games,
            minutes=line.minutes or 60 * line.games,
        )
        saves = f"{let_in} goals from {line.shots_against} shots, when {usual:.1%} of all went in"
        why = {
            "leak": saves if line.shots_against else "his shots are not known, so he is average",
            "assist": "the usual" if line.assists is None else f"{line.assists} assists",
            "breakaway": f"his assist rating and {_BREAKAWAY_OVER_ASSIST}",
            "penalty": "the usual",
        }
        yield Made(line=line, card=card, why=why)
