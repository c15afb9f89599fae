"""The changes that were made to a league's rules, and those that wait. Everyone may read them."""

from collections.abc import Collection
from typing import Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import RuleChangeRow
from league.queries.paging import EVERYTHING, LAST_EVENT, Window
from rules.core.errors import NotFound
from rules.season.changes.differences import RuleDifference

ChangeStatus: TypeAlias = Literal["made", "pending", "withdrawn", "replaced"]


class RuleChange(Struct, frozen=True, kw_only=True):
    id: int
    season: int
    week: int
    """When it was announced."""
    by: str
    reason: str | None
    at_once: bool
    starts: int
    """The first season that it holds in."""
    status: ChangeStatus
    differences: list[RuleDifference]
    replaced: list[str]
    """The names that a later change gave other values while this one waited."""

    def __str__(self) -> str:
        when = f"from season {self.starts}"
        if self.at_once:
            when = f"at once, in season {self.season}, week {self.week}"
        state = f"{self.status} {when}" if self.status in ("made", "pending") else self.status
        return f"Rule change {self.id}, by {self.by}: {state}."

    @property
    def lines(self) -> list[str]:
        return [
            f"{each}{' (since replaced)' * (each.name in self.replaced)}"
            for each in self.differences
        ] or ["Only comments or layout differ."]


def rule_changes(
    viewer: Viewer, *, status: ChangeStatus | None = None, window: Window = EVERYTHING
) -> list[RuleChange]:
    rows = RuleChangeRow.objects.filter(league=viewer.league)
    if status is not None:
        rows = rows.filter(status=status)
    return [_change(row) for row in window.of(rows, "number")]


def numbered_changes(viewer: Viewer, numbers: Collection[int]) -> list[RuleChange]:
    rows = RuleChangeRow.objects.filter(league=viewer.league, number__in=numbers)
    return [_change(row) for row in rows.order_by("number")]


def rule_change(viewer: Viewer, number: int) -> RuleChange:
    for found in numbered_changes(viewer, [number]) if 0 < number <= LAST_EVENT else ():
        return found
    raise NotFound("no_such_change", f"The league has no rule change {number}.")


def _change(row: RuleChangeRow) -> RuleChange:
    return RuleChange(
        id=row.number,
        season=row.season,
        week=row.week,
        by=row.by,
        reason=row.reason or None,
        at_once=row.at_once,
        starts=row.starts,
        status=cast(ChangeStatus, row.status),
        differences=msgspec.convert(row.differences, list[RuleDifference]),
        replaced=row.replaced,
    )
