"""Who takes the place of a player who leaves (rules 12.4 and 15). Ties go by sheet order."""

from msgspec import Struct

from rules.core.table import Table
from rules.football.charts import FootballCharts
from rules.football.match.emp import FULL_TIME, base_skill
from rules.football.match.facts import (
    MovedIntoGoal,
    PlayerWithdrawn,
    SlotLeftEmpty,
    SubstituteCameOn,
)
from rules.football.match.side import Side
from rules.football.match.spells import Spell
from rules.football.sheet import Player


class Departure(Struct, frozen=True, kw_only=True):
    spell: Spell
    minute: int
    sent_off: bool
    seq: int
    """The fact that tells why he left."""


def cover_for(side: Side, gone: Departure, charts: FootballCharts, table: Table) -> Spell | None:
    """Fill the gap as far as the rules allow, and return the substitute if one comes on."""
    if gone.minute == FULL_TIME:
        return None
    if gone.spell.plays == "GK":
        return _cover_goal(side, gone, table)
    if gone.sent_off:
        return None
    reserves = [player for player in side.bench if player.position != "GK"]
    if not reserves:
        _leave_empty(side, gone, table, rule="15.1")
        return None
    best = max(reserves, key=lambda player: base_skill(player, gone.spell.plays, charts))
    return _bring_on(side, best, gone, table, rule="15.1")


def _cover_goal(side: Side, gone: Departure, table: Table) -> Spell | None:
    reserve = next((player for player in side.bench if player.position == "GK"), None)
    outfielders = sorted(side.playing.values(), key=lambda spell: spell.order)
    if reserve:
        if gone.sent_off and outfielders:
            _withdraw(side, min(outfielders, key=lambda spell: spell.player.nsl), gone, table)
        return _bring_on(side, reserve, gone, table, rule="15.2" if gone.sent_off else "15.1")
    if outfielders:
        _move_into_goal(side, max(outfielders, key=lambda spell: spell.player.nsl), gone, table)
    else:
        _leave_empty(side, gone, table, rule="12.4")
    return None


def _bring_on(side: Side, player: Player, gone: Departure, table: Table, *, rule: str) -> Spell:
    side.bench.remove(player)
    fact = SubstituteCameOn(
        club=side.club,
        player=player.id,
        plays=gone.spell.plays,
        minute=gone.minute,
        rule=rule,
        because=(gone.seq,),
    )
    return side.begin(player, fact.plays, fact.minute, table.note(fact), table)


def _withdraw(side: Side, spell: Spell, gone: Departure, table: Table) -> None:
    side.end(spell, gone.minute)
    table.note(
        PlayerWithdrawn(
            club=side.club,
            player=spell.player.id,
            minute=gone.minute,
            rule="12.4",
            because=(gone.seq,),
        )
    )


def _move_into_goal(side: Side, spell: Spell, gone: Departure, table: Table) -> None:
    side.end(spell, gone.minute)
    fact = MovedIntoGoal(
        club=side.club, player=spell.player.id, minute=gone.minute, rule="12.4", because=(gone.seq,)
    )
    in_goal = side.begin(spell.player, "GK", gone.minute, table.note(fact), table)
    in_goal.knock = spell.knock


def _leave_empty(side: Side, gone: Departure, table: Table, *, rule: str) -> None:
    table.note(
        SlotLeftEmpty(
            club=side.club,
            plays=gone.spell.plays,
            minute=gone.minute,
            rule=rule,
            because=(gone.seq,),
        )
    )
