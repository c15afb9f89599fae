"""Football's charts, checked and indexed. Percentages become hundredths of a percent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from rules.core.charts import Charts, RollChart, bad_chart, keyed
from rules.football import chart_rows as rows
from rules.football.limits import Limit
from rules.football.positions import (
    DEFAULT_STYLE,
    OUTFIELD,
    POSITIONS,
    STYLES,
    Position,
    Style,
    Tactic,
)
from rules.football.units import PARTS, WHOLE

R = TypeVar("R")

Requirements: TypeAlias = Mapping[str, tuple[Limit, ...]]

_RATINGS = range(1, 6)


class MarkingEffect(Struct, frozen=True):
    on_marker: int
    on_target: int


@dataclass(frozen=True, kw_only=True, eq=False)
class FootballCharts:
    out_of_position: Mapping[Position, Mapping[Position, int]]
    """By natural position and then by slot, the share of `WHOLE` of his NSL that a player keeps."""
    qualities: Mapping[int, int]
    formation_limits: tuple[Limit, ...]
    style_limits: Requirements
    tactic_limits: Requirements
    attack_parts: Mapping[tuple[Style, Position], int]
    """How many of a slot's `PARTS` go to attack. The rest go to defence."""
    tactics: Mapping[tuple[Tactic | None, rows.Side, Position, rows.Part], int]
    markers: Mapping[Tactic | None, MarkingEffect]
    discipline: Mapping[int, rows.DisciplineRow]
    risks: RollChart[rows.RiskRow]
    injuries: RollChart[rows.InjuryRow]
    suspensions: tuple[rows.SuspensionRow, ...]

    def tactical_change(
        self, plays: Position, own: Tactic | None, opponent: Tactic | None
    ) -> tuple[int, int]:
        """Return what both sides' tactics, added together, do to a slot's attack and defence."""
        effect = self.tactics.get
        return (
            effect((own, "own", plays, "attack"), 0)
            + effect((opponent, "opponent", plays, "attack"), 0),
            effect((own, "own", plays, "defence"), 0)
            + effect((opponent, "opponent", plays, "defence"), 0),
        )

    def injury_risk(self, stamina: int) -> rows.RiskRow:
        """Return the risk at a stamina of 1 or more. Above the chart, its top line holds."""
        return self.risks[min(stamina, self.risks.sides)]

    def ban_games(self, points_before: int, points_after: int) -> int:
        """Add up the bans of every line that a player's disciplinary points reach or pass."""
        return sum(
            line.games * (line.times_reached(points_after) - line.times_reached(points_before))
            for line in self.suspensions
        )


@cache
def shipped_charts() -> Charts:
    return Charts.shipped("rules.football", "data")


@lru_cache(maxsize=16)
def read_charts(charts: Charts) -> FootballCharts:
    """Read the charts of a match, or raise `Refused` with the faults of one that is unsound."""
    style_limits, tactic_limits = _requirements(charts)
    injuries = _injuries(charts)
    return FootballCharts(
        out_of_position=_out_of_position(charts),
        qualities=_qualities(charts),
        formation_limits=_formation_limits(charts),
        style_limits=style_limits,
        tactic_limits=tactic_limits,
        attack_parts=_attack_parts(charts, style_limits),
        tactics=_tactics(charts),
        markers=_markers(charts),
        discipline=_indexed(charts, "discipline.csv", rows.DisciplineRow, "rating", every=_RATINGS),
        risks=_risks(charts, injuries),
        injuries=injuries,
        suspensions=_suspensions(charts),
    )


def _indexed(
    charts: Charts, name: str, row: type[R], *columns: str, every: Iterable[Any] | None = None
) -> dict[Any, R]:
    """Index a chart by some columns, refusing overlaps, and gaps among the keys in `every`."""
    return keyed(name, charts.rows(name, row), key=attrgetter(*columns), expected=every)


def _hundredths(percent: Decimal) -> int:
    return int(percent * 100)


def _out_of_position(charts: Charts) -> dict[Position, dict[Position, int]]:
    chart = _indexed(charts, "out_of_position.csv", rows.PositionRow, "natural", every=POSITIONS)
    return {
        natural: {plays: int(getattr(row, plays) * WHOLE) for plays in POSITIONS}
        for natural, row in chart.items()
    }


def _qualities(charts: Charts) -> dict[int, int]:
    chart = _indexed(charts, "qualities.csv", rows.QualityRow, "rating", every=_RATINGS)
    return {rating: _hundredths(row.percent) for rating, row in chart.items()}


def _formation_limits(charts: Charts) -> tuple[Limit, ...]:
    chart = _indexed(charts, "formation_limits.csv", rows.LimitRow, "positions", "when")
    return tuple(map(Limit.from_row, chart.values()))


def _requirements(charts: Charts) -> tuple[Requirements, Requirements]:
    name = "requirements.csv"
    chart = _indexed(charts, name, rows.RequirementRow, "kind", "code", "positions", "when")
    styles: dict[str, tuple[Limit, ...]] = {}
    tactics: dict[str, tuple[Limit, ...]] = {}
    for row in chart.values():
        limits = styles if row.kind == "style" else tactics
        limits[row.code] = (*limits.get(row.code, ()), Limit.from_row(row))
    if DEFAULT_STYLE in styles:
        raise bad_chart(name, [f"Any side may have to play {DEFAULT_STYLE}, so it has no limits."])
    return styles, tactics


def _attack_parts(charts: Charts, limits: Requirements) -> dict[tuple[Style, Position], int]:
    name = "styles.csv"
    chart = _indexed(charts, name, rows.StyleRow, "style", "plays", every=product(STYLES, OUTFIELD))
    gaps = [
        f"{style} has no split for {plays}, and requirements.csv does not bar that position."
        for (style, plays), row in chart.items()
        if not row.attack and not any(limit.bars(plays) for limit in limits.get(style, ()))
    ]
    if gaps:
        raise bad_chart(name, gaps)
    return {slot: int(Fraction(row.attack) * PARTS) for slot, row in chart.items() if row.attack}


def _tactics(charts: Charts) -> dict[tuple[Tactic | None, rows.Side, Position, rows.Part], int]:
    chart = _indexed(charts, "tactics.csv", rows.TacticRow, "tactic", "side", "plays", "part")
    return {effect: _hundredths(row.percent) for effect, row in chart.items()}


def _markers(charts: Charts) -> dict[Tactic | None, MarkingEffect]:
    return {
        tactic: MarkingEffect(
            _hundredths(row.marker_emp_percent), _hundredths(row.target_attack_percent)
        )
        for tactic, row in _indexed(charts, "markers.csv", rows.MarkerRow, "tactic").items()
    }


def _injuries(charts: Charts) -> RollChart[rows.InjuryRow]:
    return _numbered(charts, "injuries.csv", rows.InjuryRow, "roll")


def _risks(charts: Charts, injuries: RollChart[rows.InjuryRow]) -> RollChart[rows.RiskRow]:
    name = "injury_risk.csv"
    risks = _numbered(charts, name, rows.RiskRow, "stamina")
    too_big = [
        f"At stamina {stamina} the die runs past the {injuries.sides} lines of injuries.csv."
        for stamina in range(1, risks.sides + 1)
        if risks[stamina].injury_die > injuries.sides
    ]
    if too_big:
        raise bad_chart(name, too_big)
    return risks


def _numbered(charts: Charts, name: str, row: type[R], column: str) -> RollChart[R]:
    """Read a chart that has one line for each number from 1 up."""
    chart = _indexed(charts, name, row, column)
    bands = ((number, number, line) for number, line in chart.items())
    return RollChart(name, max(chart, default=1), bands)


def _suspensions(charts: Charts) -> tuple[rows.SuspensionRow, ...]:
    name = "suspensions.csv"
    chart = _indexed(charts, name, rows.SuspensionRow, "points")
    overlaps = [
        f"The line for {points} points repeats, so no line may come after it."
        for points, row in chart.items()
        if row.repeats_every and points < max(chart)
    ]
    if overlaps:
        raise bad_chart(name, overlaps)
    return tuple(chart.values())
