"""Picking who has the puck, who gets a pass, and who is there to stop him."""

from bisect import bisect_left

from rules.hockey.charts.shapes import Slot
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Skater

OPEN_MAN_DEFENSE = 1

_OTHER_FORWARDS: dict[Slot, tuple[Slot, Slot]] = {
    "LW": ("RW", "C"),
    "C": ("LW", "RW"),
    "RW": ("C", "LW"),
}
"""Rule 4.4: where a forward's pass to himself goes, on 1 to 3 and on 4 to 6."""


def pick_carrier(play: Play) -> Skater:
    side = play.attackers
    totals = side.unit.playmaking
    roll = play.roll("carrier", sides=totals[-1], who=side.club, rule="house pick")
    return side.unit.skaters[bisect_left(totals, roll)]


def pick_shooter(play: Play, chance: Step) -> Skater:
    side = play.attackers
    if chance in ("outside", "outside_only"):
        purpose, totals = "shooter", side.unit.shooting
    else:
        purpose, totals = "inside_shooter", side.unit.inside_shooting
    roll = play.roll(purpose, sides=totals[-1], who=side.club, rule="house pick")
    return side.unit.skaters[bisect_left(totals, roll)]


def set_up(play: Play, chance: Step) -> Step:
    """Give a chance to any of the attackers."""
    play.carrier = pick_shooter(play, chance)
    return chance


def steal(play: Play) -> Step:
    """The defenders take the puck, and are on the attack at once."""
    play.turn_over()
    return set_up(play, "outside")


def lose_puck(play: Play) -> Step:
    play.turn_over()
    return "have"


def pass_for(play: Play, chance: Step, cause: str) -> Step:
    """Pass to a teammate for a chance. If nobody is there, `cause` places the loose puck."""
    unit, passer = play.attackers.unit, play.carrier
    receiver = pick_shooter(play, chance)
    if receiver is passer and passer in unit.backs:
        receiver = unit.partner(passer)
    elif receiver is passer:
        roll = play.roll("other_forward", sides=6, who=passer.id, rule="4.4")
        slot = _OTHER_FORWARDS[unit.slot_of[passer]][roll > 3]
        if slot not in unit.slots:
            return come_loose(play, cause)
        receiver = unit.at(slot)
    play.pass_to(receiver)
    return chance


def come_loose(play: Play, cause: str) -> Step:
    """Chart 11: in which zone a puck that nobody controls ends up."""
    step: Step = play.look_up(11, "main", cause).result
    return step


def find_opponent(play: Play) -> Skater | None:
    """Return the defender who meets the carrier, or None if a man advantage leaves him open."""
    if play.defenders.outnumbered:
        number = play.standins.opponent.open[play.attackers.manpower]
        if play.check("open_man", number, play.carrier.id, "30.2"):
            return None
    return nearest_defender(play)


def nearest_defender(play: Play) -> Skater:
    theirs, carrier = play.defenders.unit, play.carrier
    totals = play.charts.opponents[theirs.count][play.attackers.unit.slot_of[carrier]]
    roll = play.roll("opponent", sides=totals[-1], who=carrier.id, rule="standins opponent")
    if theirs.extra:
        return theirs.at(theirs.slots[bisect_left(totals, roll)], Skater.defense)
    return theirs.skaters[bisect_left(totals, roll)]


def defense_of(opponent: Skater | None) -> int:
    return opponent.defense() if opponent else OPEN_MAN_DEFENSE
