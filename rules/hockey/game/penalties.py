"""The penalty check. What it calls waits in `play.incident` until the whistle."""

from rules.core.table import pick
from rules.hockey.game.aftermath import after_major, after_match_penalty, examine_victim
from rules.hockey.game.fights import fight
from rules.hockey.game.play import Play
from rules.hockey.game.players import Player, Skater, toughest
from rules.hockey.game.side import Side
from rules.hockey.game.something_stupid import does_something_stupid

SUREST_CALL = 95
_RULE = "penalties kind"


def pick_suspect(play: Play, side: Side) -> Skater:
    skaters, weight = side.unit.skaters, play.charts.penalties.weight
    weights = [weight[each.penalty] for each in skaters]
    return skaters[pick(play.table, weights, "suspect", who=side.club, rule="penalties weight")]


def check_penalty(
    play: Play,
    offender: Player,
    *,
    victim: Player | None = None,
    rival: Player | None = None,
    on_card: bool = False,
) -> bool:
    """Return whether anything is called.

    The `rival` shares matching penalties, and is by default the other side's toughest skater.
    With no hit, he is the `victim` too.
    """
    number = play.charts.penalties.call[offender.penalty] * play.occasion.penalty_scale // 100
    number = min(number, SUREST_CALL)
    roll = play.roll("penalty", sides=100, who=offender.id, at_most=number, rule="penalties call")
    if roll > number:
        return False
    play.foul = (play.table.last,)
    kind = play.read(("penalty_kind", offender.penalty), offender.id).result
    play.foul = play.grounds(_RULE).because
    if kind in ("minor", "bench_minor"):
        play.incident.call(offender, kind, play.grounds(_RULE))
    else:
        _more_than_a_minor(play, kind, offender, victim, rival, on_card=on_card)
    play.foul = ()
    return True


def _more_than_a_minor(
    play: Play,
    kind: str,
    offender: Player,
    victim: Player | None,
    rival: Player | None,
    *,
    on_card: bool,
) -> None:
    rival = rival or toughest(offender.side.other.standing())
    assert rival, "a side always has skaters on the ice"
    if kind == "serious":
        _serious(play, offender, victim or rival, on_card=on_card)
    elif kind == "fight" and rival.penalty != "D":
        fight(play, offender, rival)
    else:
        for player in (offender, offender if kind == "double_minor" else rival):
            play.incident.call(player, "minor", play.grounds(_RULE))


def _serious(play: Play, offender: Player, victim: Player, *, on_card: bool) -> None:
    incident = play.incident
    kind = play.read("serious", offender.id).result
    if kind == "misconduct" and on_card:
        incident.call(offender, "minor", play.grounds("26.7"))
        return
    grounds = play.grounds("penalties serious")
    play.foul = grounds.because
    defending = offender.side is play.defenders
    if kind != "major" and defending and does_something_stupid(play, offender, victim):
        return
    if kind == "misconduct":
        incident.call(offender, "minor", grounds)
        incident.call(offender, "misconduct", grounds)
        return
    incident.call(offender, "major", grounds)
    if kind != "major":
        incident.eject(offender, kind, grounds)
    if kind == "match":
        examine_victim(play, offender, victim, kind)
        after_match_penalty(play, offender, victim)
    else:
        after_major(play, offender, victim, kind)
