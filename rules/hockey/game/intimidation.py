"""Hits (rule 12.4), the injuries that they cause (26.2) and the goon (26.1, 26.5)."""

from typing import Literal

from rules.hockey.game.fights import fight
from rules.hockey.game.injuries import check_injury
from rules.hockey.game.line_changes import change_lines
from rules.hockey.game.penalties import check_penalty
from rules.hockey.game.play import Play
from rules.hockey.game.players import Skater, toughest
from rules.hockey.game.side import Side
from rules.hockey.game.stoppages import delay_penalty, whistle

HEAVY_HIT = 10
"""From this rating up a hit can injure. A goon's rating is at least this."""
HIGHEST_RATING = 15
_HOPELESS = -3


def goon_of(side: Side) -> Skater | None:
    """Return the goon, if the orders name one. There is none during a power play."""
    order = side.orders.goon
    if order == "never" or (order == "down_three" and side.lead > _HOPELESS):
        return None
    if side.outnumbered or (side.other.outnumbered and side.on_power_play):
        return None
    return toughest(skater for skater in side.unit.skaters if skater.is_enforcer)


def intimidate(
    play: Play, hitter: Skater, *, forechecking: bool = False
) -> Literal["taken", "kept", "stopped"]:
    """Hit the carrier. If play is stopped, the faceoff has been placed."""
    victim, incident = play.carrier, play.incident
    is_goon = hitter is goon_of(hitter.side)
    rating = max(hitter.card.intimidation, HEAVY_HIT if is_goon else 0)
    roll = play.roll("hit", sides=20, who=hitter.id, at_most=rating, rule="12.4")
    taken, calls = roll <= rating, len(incident.calls)
    heavy = taken and rating >= HEAVY_HIT
    called = False
    if heavy:
        check_injury(play, victim, f"hit_{rating}")
    elif roll > HIGHEST_RATING:
        result = play.charts.columns["hit"].rows[roll].result
        taken = result == "takes_penalty_check"
        called = result != "fails" and check_penalty(
            play, hitter, victim=victim, rival=victim if is_goon else None
        )
    if is_goon:
        _answer_goon(play, hitter)
    called |= len(incident.calls) > calls

    if heavy and not forechecking:
        whistle(play, "attacker_injury_check")
        return "stopped"
    if called and (taken or not _can_wait(play, hitter.side)):
        whistle(play, "intimidation_penalty", victim.side if forechecking else hitter.side)
        return "stopped"
    if called:
        delay_penalty(play, hitter.side)
    elif victim.out:
        change_lines(play, play.clock)
    return "taken" if taken else "kept"


def _answer_goon(play: Play, goon: Skater) -> None:
    theirs = goon.side.other
    rival, order = toughest(theirs.standing()), theirs.orders.answer_goon
    if not rival or not rival.will_fight or goon.out or play.incident.has("fighting"):
        return
    if order == "always" or (order == "if_as_tough" and rival.toughness >= goon.toughness):
        fight(play, rival, goon, picked=True)


def _can_wait(play: Play, offenders: Side) -> bool:
    """Rule 16: penalties to the defenders alone are delayed, unless someone must leave the game."""
    incident = play.incident
    return (
        all(call.player.side is offenders for call in incident.calls)
        and not incident.ejections
        and not any(player.out for player in incident.examined)
    )
