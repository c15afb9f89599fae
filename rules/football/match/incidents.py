"""Stage 3: a side's send-offs and injuries, in the order in which they happen."""

from rules.core.table import Table
from rules.football import outcome
from rules.football.chart_rows import InjuryRow
from rules.football.charts import FootballCharts
from rules.football.match.facts import IncidentVoided, PlayerInjured, PlayerSentOff
from rules.football.match.hazards import Mishap, roll_hazards
from rules.football.match.side import Side
from rules.football.match.spells import Knock, Spell
from rules.football.match.substitutions import Departure, cover_for
from rules.football.options import MatchOptions


def play_incidents(
    side: Side, mishaps: list[Mishap], charts: FootballCharts, options: MatchOptions, table: Table
) -> None:
    """Work through `mishaps`. A substitute rolls as he comes on, and his own join the rest."""
    while mishaps:
        mishap = min(mishaps, key=_turn)
        mishaps.remove(mishap)
        departure = _befall(side, mishap, table)
        if departure is None:
            continue
        side.end(departure.spell, departure.minute)
        if substitute := cover_for(side, departure, charts, table):
            mishaps += roll_hazards(side, substitute, charts, options, table)


def _turn(mishap: Mishap) -> tuple[int, bool, int]:
    """Within a minute send-offs come first, and then sheet order decides."""
    return mishap.minute, mishap.injury is not None, mishap.order


def _befall(side: Side, mishap: Mishap, table: Table) -> Departure | None:
    spell = side.playing.get(mishap.player)
    if spell is None:
        _void(side, mishap, table)
        return None
    if mishap.injury is None:
        return _send_off(side, spell, mishap, table)
    return _injure(side, spell, mishap, mishap.injury, table)


def _void(side: Side, mishap: Mishap, table: Table) -> None:
    table.note(
        IncidentVoided(
            club=side.club,
            player=mishap.player,
            minute=mishap.minute,
            kind="injury" if mishap.injury else "send_off",
            rule="14.2" if mishap.injury else "12.3",
            because=mishap.rolls,
        )
    )


def _send_off(side: Side, spell: Spell, mishap: Mishap, table: Table) -> Departure:
    player, minute = mishap.player, mishap.minute
    seq = table.note(
        PlayerSentOff(
            club=side.club, player=player, minute=minute, rule="12.3", because=mishap.rolls
        )
    )
    side.report(outcome.SEND_OFF, player, seq, {outcome.MINUTE: minute})
    side.credit(player, outcome.SEND_OFFS)
    return Departure(spell=spell, minute=minute, sent_off=True, seq=seq)


def _injure(
    side: Side, spell: Spell, mishap: Mishap, injury: InjuryRow, table: Table
) -> Departure | None:
    fact = PlayerInjured(
        club=side.club,
        player=mishap.player,
        minute=mishap.minute,
        emp_loss=int(injury.emp_loss_percent * 100),
        leaves_field=injury.leaves_field,
        stamina_lost=injury.stamina_lost,
        games_out=injury.games_out,
        retires=injury.retires,
        rule="14.2",
        because=mishap.rolls,
    )
    seq = table.note(fact)
    values = {
        outcome.MINUTE: fact.minute,
        outcome.LEAVES_FIELD: int(fact.leaves_field),
        outcome.STAMINA_LOST: fact.stamina_lost,
        outcome.GAMES_OUT: fact.games_out,
        outcome.RETIRES: int(fact.retires),
    }
    side.report(outcome.INJURY, fact.player, seq, values)
    if fact.leaves_field:
        return Departure(spell=spell, minute=fact.minute, sent_off=False, seq=seq)
    if fact.emp_loss:
        spell.knock = Knock(fact.minute, fact.emp_loss)
    return None
