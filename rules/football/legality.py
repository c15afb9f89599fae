"""Whether a side may play its formation, style, tactic and markers (rules 10 and 11).

Each check takes the starters' slots and returns the limits that they break. `str()` of a
`Breach` is a sentence for the manager.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.football.charts import FootballCharts
from rules.football.limits import Breach, Limit, breaches
from rules.football.options import MatchOptions
from rules.football.positions import ATTACKERS, DEFENDERS, Position, Style, Tactic

MARKING_SLOTS: tuple[Position, ...] = (*DEFENDERS, "DM")


def formation_breaches(plays: Sequence[Position], charts: FootballCharts) -> tuple[Breach, ...]:
    """A side that breaks any of these loses 4% of its EMP, and is fined (rule 10.1)."""
    return _formation_breaches(tuple(sorted(plays)), charts)


def style_breaches(
    style: Style, plays: Sequence[Position], charts: FootballCharts, options: MatchOptions
) -> tuple[Breach, ...]:
    """A side that breaks any of these plays Usual Balance instead (rule 10.2)."""
    limits = charts.style_limits.get(style, ())
    if style == "AA":
        limits = tuple(_needing_attackers(limit, options.aa_min_attackers) for limit in limits)
    return breaches(limits, plays)


def tactic_breaches(
    tactic: Tactic, plays: Sequence[Position], charts: FootballCharts
) -> tuple[Breach, ...]:
    """A side that breaks any of these has no tactic."""
    return breaches(charts.tactic_limits.get(tactic, ()), plays)


def can_mark(tactic: Tactic | None, marker: Position | None, charts: FootballCharts) -> bool:
    """Whether the tactic in force and a starter's slot let him mark. None is not starting."""
    return tactic in charts.markers and marker in MARKING_SLOTS


def marking_is_live(
    tactic: Tactic | None, marker: Position | None, target: Position | None, charts: FootballCharts
) -> bool:
    """Whether a marking order has any effect, given the slots in which its two players start."""
    return can_mark(tactic, marker, charts) and target not in (None, "GK")


@lru_cache(maxsize=4096)
def _formation_breaches(plays: tuple[Position, ...], charts: FootballCharts) -> tuple[Breach, ...]:
    return breaches(charts.formation_limits, plays)


def _needing_attackers(limit: Limit, least: int) -> Limit:
    if limit.tally.positions != ATTACKERS:
        return limit
    return replace(limit, tally=replace(limit.tally, least=least))
