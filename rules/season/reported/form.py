"""A report as a person writes it, with players by name or number."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import Fault
from rules.core.events import ClubId, PlayerId
from rules.core.forms import faults_in
from rules.season.finder import Finder
from rules.season.reported.checks import bad_report, report_faults
from rules.season.reported.policy import Reporting
from rules.season.state import Fixture, League, reports
from rules.season.state.reports import GameReport, Mention

SIDES = ("home", "away")

_Named = Annotated[int | str, Meta(description="a player's number or name")]
_Count = Annotated[int, Meta(ge=0, le=99)]
_LIST = Meta(max_length=99, description="a list of at most 99, in square brackets")


class _Form(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class ReportedGoal(_Form, frozen=True, kw_only=True):
    player: _Named
    assists: Annotated[tuple[_Named, ...], _LIST] = ()


class ReportedOffence(_Form, frozen=True, kw_only=True):
    """A card or a penalty."""

    kind: str
    player: _Named | None = None


class ReportedSuspension(_Form, frozen=True, kw_only=True):
    player: _Named
    games: Annotated[int, Meta(ge=1, le=99)]


class ReportedInjury(_Form, frozen=True, kw_only=True):
    player: _Named
    games: _Count
    stamina: _Count = 0
    retires: bool = False


class ReportedSide(_Form, frozen=True, kw_only=True):
    played: Annotated[tuple[_Named, ...], _LIST] = ()
    goals: Annotated[tuple[ReportedGoal, ...], _LIST] = ()
    offences: Annotated[tuple[ReportedOffence, ...], _LIST] = ()
    suspensions: Annotated[tuple[ReportedSuspension, ...], _LIST] = ()
    injuries: Annotated[tuple[ReportedInjury, ...], _LIST] = ()


class ReportForm(_Form, frozen=True, kw_only=True):
    """A game that was played elsewhere. Scores are home, then away."""

    score: tuple[_Count, _Count]
    overtime: bool = False
    shootout: tuple[_Count, _Count] | None = None
    home: ReportedSide = ReportedSide()
    away: ReportedSide = ReportedSide()


def read_report(league: League, fixture: Fixture, rules: Reporting, given: object) -> GameReport:
    """Return the report with players by number, or raise `Refused` with every fault by field."""
    if faults := faults_in(given, ReportForm, ""):
        raise bad_report(faults)
    form = msgspec.convert(given, ReportForm)
    mentions = [
        mention
        for name, club in zip(SIDES, fixture.clubs, strict=True)
        for mention in _SideReader(league, fixture, club, rules, faults).read(
            getattr(form, name), name
        )
    ]
    report = GameReport(
        score=form.score, overtime=form.overtime, shootout=form.shootout, mentions=tuple(mentions)
    )
    if faults := [*faults, *report_faults(league, fixture, rules, report)]:
        raise bad_report(faults)
    return report


class _SideReader:
    def __init__(
        self, league: League, fixture: Fixture, club: ClubId, rules: Reporting, faults: list[Fault]
    ) -> None:
        self._club, self._rules, self._faults = club, rules, faults
        self._ours, self._theirs = (
            Finder({each.id: each.name for each in league.squad(side)}, league.clubs[side].name)
            for side in (club, fixture.opponent(club))
        )

    def read(self, side: ReportedSide, name: str) -> Iterator[Mention]:
        for index, player in enumerate(side.played):
            yield from self._mention(f"{name}.played[{index}]", reports.PLAYED, player)
        for index, goal in enumerate(side.goals):
            yield from self._goal(f"{name}.goals[{index}]", goal)
        for index, offence in enumerate(side.offences):
            yield from self._offence(f"{name}.offences[{index}]", offence)
        for field, kind in (("suspensions", reports.SUSPENSION), ("injuries", reports.INJURY)):
            for index, absence in enumerate(getattr(side, field)):
                place = f"{name}.{field}[{index}]"
                yield from self._mention(place, kind, **msgspec.structs.asdict(absence))

    def _goal(self, place: str, goal: ReportedGoal) -> list[Mention]:
        credited = self._mention(place, reports.GOAL, goal.player)
        if len(goal.assists) > self._rules.most_assists:
            most = self._rules.most_assists
            problem = f"A goal has at most {most}." if most else "This sport counts no assists."
            self._faults.append(Fault(f"{place}.assists", problem))
            return credited
        for index, helper in enumerate(goal.assists):
            for assist in self._mention(f"{place}.assists[{index}]", reports.ASSIST, helper):
                if any(each.player == assist.player for each in credited):
                    self._faults.append(Fault(assist.place, "He has a part in this goal already."))
                credited.append(assist)
        return credited

    def _offence(self, place: str, offence: ReportedOffence) -> list[Mention]:
        if offence.kind in self._rules.offences:
            return self._mention(place, offence.kind, offence.player)
        kinds = ", ".join(self._rules.offences)
        problem = f"It must be one of: {kinds}." if kinds else "This sport has no offences."
        self._faults.append(Fault(f"{place}.kind", problem))
        return []

    def _mention(
        self, place: str, kind: str, player: int | str | None, **rest: Any
    ) -> list[Mention]:
        number = None if player is None else self._find(player, place)
        if player is not None and number is None:
            return []
        return [Mention(place=place, kind=kind, club=self._club, player=number, **rest)]

    def _find(self, typed: int | str, place: str) -> PlayerId | None:
        """One who is on the other side is returned all the same, for the checks to say so."""
        if not self._ours.meant(str(typed)) and len(found := self._theirs.meant(str(typed))) == 1:
            return found[0]
        return self._ours.find(typed, place, self._faults)
