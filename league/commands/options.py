"""Changing a league's options."""

from collections.abc import Mapping

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import Desk
from league.commands.rule_changes import change_rules
from league.queries.rule_changes import RuleChange
from rules.core.events import Json
from rules.core.options import option_name, resolve
from rules.season.changes.events import OptionsChanged
from rules.season.options import check_offered, option_groups


class OptionsSet(Struct, frozen=True):
    """The options that changed, with their new values."""

    now: Json
    next_season: Json
    change: RuleChange | None
    """Null if they had those values already."""


def set_options(
    viewer: Viewer, given: Mapping[str, object], *, at_once: bool = False, reason: str = ""
) -> OptionsSet:
    """Change options. In a season under way they wait for the next, or `at_once` needs a reason."""
    named, values = {option_name(typed) for typed in given}, Json()

    def wanted(desk: Desk) -> Json:
        check_offered(desk.sport, given)
        values.update(resolve(option_groups(desk.sport), given, desk.league.planned("options")))
        return {name: values[name] for name in values if name in named}

    change = change_rules(viewer, OptionsChanged, wanted, at_once=at_once, reason=reason)
    if change is None:
        return OptionsSet({}, {}, None)
    changed = {each.name: values[each.name] for each in change.differences}
    return OptionsSet(changed, {}, change) if change.at_once else OptionsSet({}, changed, change)
