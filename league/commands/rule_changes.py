"""What changes to options, charts and awards have in common: when they start, and withdrawal."""

from collections.abc import Callable

import msgspec

from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_for
from league.queries.rule_changes import RuleChange, rule_change
from rules.core.events import Json
from rules.season.changes.events import ChangeWithdrawn, RulesChanged


def change_rules(
    viewer: Viewer,
    kind: type[RulesChanged],
    wanted: Callable[[Desk], Json],
    *,
    at_once: bool,
    reason: str,
) -> RuleChange | None:
    """Enter those of the wanted values that are new. In a season under way, they wait."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        league = desk.league
        at_once = at_once or not league.season.has_begun
        planned = league.planned(kind.section)
        held = [planned, league.in_effect(kind.section)] if at_once else [planned]
        changes = {
            name: value
            for name, value in wanted(desk).items()
            if any(name not in each or _differ(each[name], value) for each in held)
        }
        if not changes:
            return None
        number = desk.enter(kind(by=by, changes=changes, at_once=at_once, reason=reason))
    return rule_change(viewer, number)


def withdraw_change(viewer: Viewer, number: int) -> RuleChange:
    """Take back a change that waits for the next season."""
    by = viewer.as_commissioner()
    rule_change(viewer, number)
    with desk_for(viewer) as desk:
        desk.enter(ChangeWithdrawn(by=by, change=number))
    return rule_change(viewer, number)


def _differ(one: object, other: object) -> bool:
    """A list that comes back from the log was a tuple when it went in."""
    return msgspec.json.encode(one, order="sorted") != msgspec.json.encode(other, order="sorted")
