"""The warnings that go with accepted orders. Each says what the choice will cost."""

from collections.abc import Iterator
from decimal import Decimal

from rules.football.competitions.occasions import minimum_nsl_rule
from rules.football.league.counters import STAMINA
from rules.football.league.laws import Laws
from rules.football.league.side import Side, outfield_nsl, share_kept, weak_side_fine
from rules.football.legality import (
    MARKING_SLOTS,
    can_mark,
    formation_breaches,
    style_breaches,
    tactic_breaches,
)
from rules.football.limits import Breach
from rules.football.positions import DEFAULT_STYLE, TACTICS
from rules.football.units import from_hundredths
from rules.season.counters import count
from rules.season.sport import Caution
from rules.season.state import Club, Fixture


def cautions(
    side: Side, club: Club, fixture: Fixture, laws: Laws, allowance: Decimal = Decimal(0)
) -> Iterator[Caution]:
    """`allowance` is the NSL that the Z-chart keeps out."""
    yield from _fines(side, club, fixture, laws, allowance)
    yield from _style(side, laws)
    yield from _tactic_and_markers(side, laws)
    yield from _starters(side, laws)


def _fines(
    side: Side, club: Club, fixture: Fixture, laws: Laws, allowance: Decimal
) -> Iterator[Caution]:
    if broken := formation_breaches(side.plays, laws.charts):
        fine = laws.options.illegal_formation_fine if club.is_member else 0
        charge = f" The fine is ${fine:,}." if fine else ""
        yield Caution(
            code="illegal_formation",
            field="starters",
            message=f"{_told(broken)} Each player will lose 4% of his EMP.{charge}",
            rule="10.1",
            fine=fine,
        )
    strength = outfield_nsl(side.starters, laws.options) + allowance
    fine, reason = weak_side_fine(strength, club, fixture, laws.options)
    if fine:
        yield Caution(
            code="below_minimum_nsl",
            field="starters",
            message=f"{reason}. The fine is ${fine:,}, unless the commissioner waives it.",
            rule=minimum_nsl_rule(fixture),
            fine=fine,
        )


def _style(side: Side, laws: Laws) -> Iterator[Caution]:
    cost = f"The side will play {DEFAULT_STYLE}."
    if side.style is None:
        message = f"No style is given. {cost}"
        yield Caution(code="missing_style", field="style", message=message, rule="10.2")
    elif broken := style_breaches(side.style, side.plays, laws.charts, laws.match_options):
        message = f"{side.style} cannot be played. {_told(broken)} {cost}"
        yield Caution(code="illegal_style", field="style", message=message, rule="10.2")


def _tactic_and_markers(side: Side, laws: Laws) -> Iterator[Caution]:
    tactic = side.tactic
    if tactic and (broken := tactic_breaches(tactic, side.plays, laws.charts)):
        message = f"{tactic} cannot be played. {_told(broken)} The side will have no tactic."
        yield Caution(code="illegal_tactic", field="tactic", message=message, rule="11")
        tactic = None
    slots = {slot.player.id: slot.plays for slot in side.starters if slot.player}
    tactics = ", ".join(each for each in TACTICS if each in laws.charts.markers)
    for index, marker in enumerate(side.markers):
        if not can_mark(tactic, slots[marker], laws.charts):
            yield Caution(
                code="marker_ignored",
                field=f"markers[{index}]",
                message=f"Marking needs a tactic among {tactics}, and a"
                f" marker who plays one of {', '.join(MARKING_SLOTS)}. This order will be ignored.",
                rule="11.16",
            )


def _starters(side: Side, laws: Laws) -> Iterator[Caution]:
    for index, slot in enumerate(side.starters):
        if (player := slot.player) is None:
            continue
        if slot.plays != player.position:
            kept = from_hundredths(share_kept(player, slot.plays, laws)).normalize()
            yield Caution(
                code="out_of_position",
                field=f"starters[{index}].plays",
                message=f"{player.name} belongs at {player.position}."
                f" At {slot.plays} he keeps {kept:f}% of his NSL.",
                rule="8.7",
            )
        if (stamina := count(player, STAMINA)) < laws.options.tired_below:
            risk = laws.charts.injury_risk(stamina).risk_percent
            yield Caution(
                code="tired",
                field=f"starters[{index}].player",
                message=f"{player.name} has {stamina} SP, so his risk of injury is {risk}%.",
                rule="14.1",
            )


def _told(broken: tuple[Breach, ...]) -> str:
    return " ".join(map(str, broken))
