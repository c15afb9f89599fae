"""The card maker's numbers, from `cardmaker.toml`."""

from decimal import Decimal
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.core.charts import Charts, bad_chart
from rules.core.documents import PastLimit, parse_toml
from rules.core.errors import Fault
from rules.core.forms import Form, read
from rules.hockey.cards import Penalty

FILE = "cardmaker.toml"

Kind: TypeAlias = Literal["F", "D"]
"""Forwards and defensemen are rated apart."""
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=100_000)]
Cuts: TypeAlias = tuple[Decimal, ...]


class IceTime(Form, frozen=True, kw_only=True):
    mean: Decimal
    power: Decimal
    min: Decimal
    max: Decimal

    def __post_init__(self) -> None:
        if not 0 < self.min <= self.max <= 60:
            raise ValueError("Its min must be above 0 and no more than its max, of at most 60.")


class Prior(Form, frozen=True, kw_only=True):
    minutes: Positive
    toi_games: Positive
    finish_shots: Positive
    goalie_shots: Positive


class Shooting(Form, frozen=True, kw_only=True):
    weight: dict[Kind, Positive]
    weight_power: Decimal
    aim_factor: Decimal
    finish: dict[Kind, Positive]
    finish_power: Decimal
    playmaking: Positive
    inside_percent_d: Positive


class AllCuts(Form, frozen=True, kw_only=True):
    offense: dict[Kind, Cuts]
    defense: dict[Kind, Cuts]
    penetration: dict[Kind, Cuts]
    passing: dict[Kind, Cuts]
    forecheck: dict[Kind, Cuts]
    tendency: dict[Kind, Cuts]
    faceoff_percent: Cuts
    penalty_pim60: Cuts


class DefenseScore(Form, frozen=True, kw_only=True):
    team_shots: Decimal
    plus_minus: Decimal
    toi: Decimal


class Assist(Form, frozen=True, kw_only=True):
    per_60: Decimal


class Intimidation(Form, frozen=True, kw_only=True):
    base: dict[Kind, Decimal]
    factor: Decimal


class Extras(Form, frozen=True, kw_only=True):
    hits_divisor: Decimal
    majors_per_82: dict[Literal["A", "AA"], Positive]


class GoalieDefaults(Form, frozen=True, kw_only=True):
    assist: Annotated[int, Meta(ge=0, le=15)]
    penalty: Penalty


class UsualSeason(Form, frozen=True, kw_only=True):
    shots: Decimal
    pace_factor: Decimal
    shot_percent: Decimal
    goal_power: Decimal
    pim: Decimal
    penalty_power: Decimal


class Constants(Form, frozen=True, kw_only=True):
    toi: dict[Kind, IceTime]
    prior: Prior
    shooting: Shooting
    cuts: AllCuts
    defense_score: DefenseScore
    assist: Assist
    intimidation: Intimidation
    optional: Extras
    goalie: GoalieDefaults
    season: UsualSeason

    def __post_init__(self) -> None:
        season = self.season
        if min(season.shots, season.shot_percent, season.pim, self.optional.hits_divisor) <= 0:
            raise ValueError("shots, shot_percent, pim and hits_divisor must be above 0.")
        by_kind = (self.toi, self.shooting.weight, self.shooting.finish, self.intimidation.base)
        cuts = (getattr(self.cuts, name) for name in self.cuts.__struct_fields__)
        if any(len(each) < 2 for each in (*by_kind, *cuts) if isinstance(each, dict)):
            raise ValueError("Whatever has a value for F must have one for D, and the reverse.")


def read_constants(charts: Charts) -> Constants:
    """Read the card maker's file, or raise `Refused` with every fault."""
    try:
        values = parse_toml(charts.texts.get(FILE, ""), parse_float=_finite)
    except ValueError as error:
        raise bad_chart(FILE, [f"It is not TOML: {error}"]) from error
    faults: list[Fault] = []
    constants = read(values, Constants, "", faults)
    if constants is None:
        raise bad_chart(FILE, map(str, faults))
    return constants


def _finite(text: str) -> Decimal:
    number = Decimal(text)
    if not number.is_finite() or abs(number) > 1000:
        raise PastLimit(f"{text} is out of all range.")
    return number
