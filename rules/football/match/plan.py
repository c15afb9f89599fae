"""Which of a side's orders are in force. They are judged once, at kick-off."""

from typing import Literal

from msgspec import Struct

from rules.core.events import ClubId, Fact, PlayerId
from rules.football import legality
from rules.football.charts import FootballCharts, MarkingEffect
from rules.football.limits import Breach
from rules.football.match.facts import (
    FormationPenalised,
    Listed,
    MarkingSetAside,
    OrderSetAside,
    SideLinedUp,
)
from rules.football.match.opening import Entrant
from rules.football.options import MatchOptions
from rules.football.positions import DEFAULT_STYLE, STYLES, TACTICS, Position, Style, Tactic
from rules.football.sheet import TeamSheet


class Plan(Struct, frozen=True, kw_only=True):
    club: ClubId
    sheet: TeamSheet
    style: Style
    tactic: Tactic | None
    markers: dict[PlayerId, PlayerId]
    """The target of each marker whose order is live."""
    marking: MarkingEffect
    illegal_formation: FormationPenalised | None
    set_aside: tuple[Fact, ...]
    """Why any order is not in force."""

    def line_up(self) -> SideLinedUp:
        sheet = self.sheet
        return SideLinedUp(
            club=self.club,
            starters=tuple(
                [
                    Listed(player=each.id, name=each.name, plays=each.plays)
                    for each in sheet.starters
                ]
            ),
            bench=tuple([Listed(player=each.id, name=each.name) for each in sheet.bench]),
            style=self.style,
            tactic=self.tactic,
            captain=sheet.captain,
            markers=tuple(self.markers.items()),
            grudge=sheet.grudge,
            boost=sheet.boost,
            rule="10.1",
        )


def make_plan(side: Entrant, other: Entrant, charts: FootballCharts, options: MatchOptions) -> Plan:
    plays = [starter.plays for starter in side.sheet.starters]
    style, style_notes = _style(side, plays, charts, options)
    tactic, tactic_notes = _tactic(side, plays, charts)
    markers, marking_notes = _markers(side, other, tactic, charts)
    broken = legality.formation_breaches(plays, charts)
    return Plan(
        club=side.club,
        sheet=side.sheet,
        style=style,
        tactic=tactic,
        markers=markers,
        marking=charts.markers.get(tactic, MarkingEffect(0, 0)),
        illegal_formation=(
            FormationPenalised(club=side.club, breaches=broken, rule="10.1") if broken else None
        ),
        set_aside=(*style_notes, *tactic_notes, *marking_notes),
    )


def _style(
    side: Entrant, plays: list[Position], charts: FootballCharts, options: MatchOptions
) -> tuple[Style, list[Fact]]:
    ordered = side.sheet.style
    broken: tuple[Breach, ...] = ()
    if ordered in STYLES:
        broken = legality.style_breaches(ordered, plays, charts, options)
        if not broken:
            return ordered, []
    return DEFAULT_STYLE, [
        OrderSetAside(club=side.club, order="style", ordered=ordered, breaches=broken, rule="10.2")
    ]


def _tactic(
    side: Entrant, plays: list[Position], charts: FootballCharts
) -> tuple[Tactic | None, list[Fact]]:
    ordered = side.sheet.tactic
    broken: tuple[Breach, ...] = ()
    if ordered is None:
        return None, []
    if ordered in TACTICS:
        broken = legality.tactic_breaches(ordered, plays, charts)
        if not broken:
            return ordered, []
    return None, [
        OrderSetAside(club=side.club, order="tactic", ordered=ordered, breaches=broken, rule="11.1")
    ]


def _markers(
    side: Entrant, other: Entrant, tactic: Tactic | None, charts: FootballCharts
) -> tuple[dict[PlayerId, PlayerId], list[Fact]]:
    live: dict[PlayerId, PlayerId] = {}
    notes: list[Fact] = []
    for order in side.sheet.markers:
        marker, target = _slot(order.marker, side.sheet), _slot(order.target, other.sheet)
        if order.target is not None and legality.marking_is_live(tactic, marker, target, charts):
            live[order.marker] = order.target
        else:
            reason = _hindrance(tactic, marker, charts)
            notes.append(
                MarkingSetAside(club=side.club, marker=order.marker, reason=reason, rule="11.16")
            )
    return live, notes


def _slot(player: PlayerId | None, sheet: TeamSheet) -> Position | None:
    return next((starter.plays for starter in sheet.starters if starter.id == player), None)


def _hindrance(
    tactic: Tactic | None, marker: Position | None, charts: FootballCharts
) -> Literal["tactic", "marker", "target"]:
    if legality.can_mark(tactic, marker, charts):
        return "target"
    return "marker" if tactic in charts.markers else "tactic"
