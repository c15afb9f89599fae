"""Adding and retiring the awards that people decide. Honours that were won are never touched."""

from typing import Literal

import msgspec

from league.access.viewer import Viewer
from league.award_keys import award_key
from league.commands.desk import Desk
from league.commands.rule_changes import change_rules
from league.queries.rule_changes import RuleChange
from rules.core.errors import Conflict, NotFound, suggestion
from rules.core.events import Json
from rules.season.business.policy import HouseAward
from rules.season.changes.events import AwardsChanged


def add_award(
    viewer: Viewer,
    name: str,
    decided_by: Literal["vote", "commissioner"],
    *,
    prize: int = 0,
    division: int | None = None,
    at_once: bool = False,
    reason: str = "",
) -> RuleChange:
    """Set up an award. One that has the name already, retired or not, takes these terms."""
    award = HouseAward(name=name.strip(), decided_by=decided_by, division=division, prize=prize)

    def wanted(desk: Desk) -> Json:
        book, own = desk.sport.rulebook_awards(desk.league), desk.league.planned("house_awards")
        return {award_key(name, book, own): msgspec.to_builtins(award)}

    change = change_rules(viewer, AwardsChanged, wanted, at_once=at_once, reason=reason)
    return _made(change, "The league has that award already, or will from next season.")


def retire_award(
    viewer: Viewer, award: str, *, at_once: bool = False, reason: str = ""
) -> RuleChange:
    """Give an award no more. It is named by its key."""

    def wanted(desk: Desk) -> Json:
        if not desk.sport.has_awards:
            raise desk.sport.lacks("awards")
        book = desk.sport.rulebook_awards(desk.league)
        known = [*(each.key for each in book), *desk.league.planned("house_awards")]
        if award not in known:
            problem = f'There is no award with the key "{award}".{suggestion(award, known)}'
            raise NotFound("no_such_award", problem)
        return {award: None}

    change = change_rules(viewer, AwardsChanged, wanted, at_once=at_once, reason=reason)
    return _made(change, "That award is retired already, or will be from next season.")


def _made(change: RuleChange | None, problem: str) -> RuleChange:
    if change is None:
        raise Conflict("no_change", problem)
    return change
