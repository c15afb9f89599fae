"""A change to a league's rules, and how it comes into force."""

from typing import ClassVar

from rules.core.events import Json
from rules.core.visibility import Public
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.state import League
from rules.season.state.league import Section


class RulesChanged(Act, frozen=True, kw_only=True):
    """New values, by name. Each takes the place of any that was waiting for the next season."""

    section: ClassVar[Section]

    changes: Public[Json]
    at_once: Public[bool]
    reason: Public[str] = ""


class OptionsChanged(RulesChanged, tag="options_changed", frozen=True, kw_only=True):
    section = "options"


class ChartsChanged(RulesChanged, tag="charts_changed", frozen=True, kw_only=True):
    """A game that has been played keeps the charts that it was played by."""

    section = "charts"


class AwardsChanged(RulesChanged, tag="awards_changed", frozen=True, kw_only=True):
    """Each value is a `HouseAward`, or None to retire the award of that key."""

    section = "house_awards"


class ChangeWithdrawn(Act, tag="change_withdrawn", frozen=True, kw_only=True):
    change: Public[int]


@folds
def _changed(
    league: League, seq: int, event: OptionsChanged | ChartsChanged | AwardsChanged
) -> None:
    for number, sections in list(league.pending.items()):
        waiting = sections.pop(event.section, {})
        if left := {name: waiting[name] for name in waiting if name not in event.changes}:
            sections[event.section] = left
        if not sections:
            del league.pending[number]
    if event.at_once:
        league.amend(event.section, event.changes)
    else:
        league.pending[seq] = {event.section: dict(event.changes)}


@folds
def _withdrawn(league: League, seq: int, event: ChangeWithdrawn) -> None:
    del league.pending[event.change]
