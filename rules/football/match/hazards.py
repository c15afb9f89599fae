"""Stage 2: each player's rolls for cards and injury (rules 12 and 14)."""

from msgspec import Struct

from rules.core.events import PlayerId
from rules.core.table import Table
from rules.football import outcome
from rules.football.chart_rows import InjuryRow
from rules.football.charts import FootballCharts
from rules.football.match.emp import FULL_TIME
from rules.football.match.facts import PlayerBooked
from rules.football.match.side import Side
from rules.football.match.spells import Spell
from rules.football.options import MatchOptions


class Mishap(Struct, frozen=True, kw_only=True):
    """A send-off or an injury that will happen if its player is still on the pitch."""

    player: PlayerId
    order: int
    minute: int
    injury: InjuryRow | None = None
    """None for a send-off."""
    rolls: tuple[int, ...]


def roll_hazards(
    side: Side, spell: Spell, charts: FootballCharts, options: MatchOptions, table: Table
) -> list[Mishap]:
    """Roll for a player who has just taken the field. A booking stands at once."""
    player = spell.player
    raised = side.team.raised.get(player.id)
    cards = charts.discipline[raised.rating if raised else player.discipline]
    extra = raised.extra_chance if raised else 0
    mishaps = []

    chance = cards.booked_percent + extra
    booked = table.roll("booking", sides=100, who=player.id, at_most=chance, rule="12.2") <= chance
    if booked:
        _book(side, player.id, table)

    spared = options.red_needs_booking and not booked
    chance, rule = (0, "17.2") if spared else (cards.sent_off_percent + extra, "12.2")
    if table.roll("send_off", sides=100, who=player.id, at_most=chance, rule=rule) <= chance:
        mishaps.append(_send_off(spell, table))

    risk = charts.injury_risk(player.stamina)
    chance = risk.risk_percent
    if table.roll("injury", sides=100, who=player.id, at_most=chance, rule="14.1") <= chance:
        mishaps.append(_injury(spell, risk.injury_die, charts, table))
    return mishaps


def _book(side: Side, player: PlayerId, table: Table) -> None:
    booking = PlayerBooked(club=side.club, player=player, rule="12.2", because=(table.last,))
    side.report(outcome.BOOKING, player, table.note(booking))
    side.credit(player, outcome.BOOKINGS)


def _send_off(spell: Spell, table: Table) -> Mishap:
    sent_off = table.last
    minute = _minute("send_off_minute", spell, table, rule="12.3")
    return Mishap(
        player=spell.player.id, order=spell.order, minute=minute, rolls=(sent_off, table.last)
    )


def _injury(spell: Spell, die: int, charts: FootballCharts, table: Table) -> Mishap:
    player, injured = spell.player.id, table.last
    injury = charts.injuries[table.roll("injury_result", sides=die, who=player, rule="14.2")]
    result = table.last
    minute = _minute("injury_minute", spell, table, rule="14.2")
    rolls = (injured, result, table.last)
    return Mishap(player=player, order=spell.order, minute=minute, injury=injury, rolls=rolls)


def _minute(purpose: str, spell: Spell, table: Table, *, rule: str) -> int:
    left = FULL_TIME - spell.start
    return spell.start + table.roll(purpose, sides=left, who=spell.player.id, rule=rule)
