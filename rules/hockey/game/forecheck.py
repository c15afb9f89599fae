"""The forecheck (charts 12 and 13), holding the zone (14 and 15) and the breakout pass (16).

The side that is trying to leave its own end has the puck, so the forecheckers are `defenders`.
"""

from rules.hockey.charts.shapes import Slot
from rules.hockey.game.card_passes import rolled_pass
from rules.hockey.game.chances import outside
from rules.hockey.game.fights import past_double_line
from rules.hockey.game.intimidation import intimidate
from rules.hockey.game.matchups import defense_of, find_opponent, lose_puck, set_up
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Skater
from rules.hockey.game.rushes import odd_man_rush, try_to_break_away
from rules.hockey.game.shots import shoot
from rules.hockey.game.side import Side
from rules.hockey.game.stoppages import delay_penalty, stop_play, whistle


def forecheck(play: Play) -> Step:
    """The carrier has just gathered the puck in his own end (rule 32.1)."""
    chasers = play.defenders
    if chasers.manpower not in ("5v5", "4v4") or chasers.style == "1/1" or play.after_power_play:
        return "have"
    if play.carrier in play.attackers.unit.backs:
        return _press_defenseman(play)
    return _hold_the_zone(play)


def _press_defenseman(play: Play) -> Step:
    chasers, defenseman = play.defenders, play.carrier
    three = chasers.style == "3/3" and chasers.manpower == "5v5"
    chart, count = (13, 3) if three else (12, 2)
    best = chasers.unit.forecheckers[:count]
    pressure = sum([each.card.forecheck for each in best])
    result = play.read((chart, "main", defenseman.card.passing, pressure), defenseman.id).result
    if result == "breakout":
        return _breakout_pass(play)
    if result != "intimidation":
        return _steal(play, chart, result)
    forecheckers = (each for each in chasers.unit.forwards if each in best)
    hitter = max(forecheckers, key=lambda each: each.card.intimidation)
    slot = play.attackers.unit.slot_of[defenseman]
    hit = intimidate(play, hitter, forechecking=True)
    if hit != "taken":
        return "faceoff" if hit == "stopped" else _breakout_pass(play)
    step = _steal(play, chart, "outside")
    return _attack_past_hurt_man(play, slot) if defenseman.out and step == "outside" else step


def _steal(play: Play, chart: int, chance: Step) -> Step:
    play.turn_over()
    side = play.attackers
    row = play.read((chart, "shooter", side.manpower), side.club)
    if row.result == "loose_zone":
        return "loose_zone"
    if row.result == "any":
        return set_up(play, chance)
    play.carrier = side.unit.at(row.args["position"])
    return chance


def _attack_past_hurt_man(play: Play, slot: Slot) -> Step:
    """A shooter whom the hurt defenseman should have met walks in for an inside shot."""
    opponent = find_opponent(play)
    if opponent is play.defenders.unit.at(slot):
        return shoot(play, "inside", defense_of(None))
    return outside(play, opponent)


def _breakout_pass(play: Play) -> Step:
    side, passer = play.attackers, play.carrier
    result = play.read((16, "main", side.other.style, passer.card.passing), passer.id).result
    if result == "icing":
        return stop_play(play, "icing", None) if play.delayed else whistle(play, "icing")
    row = play.read((16, "receiver", _five_or_four(side)), passer.id)
    play.pass_to(side.unit.at(row.args["position"]))
    step: Step = try_to_break_away(play) if result == "possible_breakaway" else result
    return step


def _hold_the_zone(play: Play) -> Step:
    ours, chasers, forward = play.attackers.unit, play.defenders, play.carrier
    slot = ours.slot_of[forward]
    if slot == "C":
        left_wall = play.roll("wall", sides=6, who=forward.id, rule="chart 14") <= 3
    else:
        left_wall = slot == "LW"
    # The sides face each other, so the forward's left wall is the point man's right.
    point_man = chasers.unit.at("RD" if left_wall else "LD")
    partner, hold = chasers.unit.partner(point_man), point_man.card.forecheck
    setting = "goalie_pulled" if chasers.empty_net else chasers.style
    if play.read((14, "main", setting, hold), point_man.id).result == "retreat":
        return "have"
    result = play.read((15, "main", hold - forward.defense()), point_man.id).result
    if result == "held":
        play.carrier = ours.at("LD" if left_wall else "RD")
        return _press_defenseman(play)
    if result == "cleared":
        return lose_puck(play)
    if result != "two_on_one":
        return rolled_pass(play, result, partner)
    if slot == "C":
        play.pass_to(ours.at("LW" if left_wall else "RW"))
    else:
        play.pass_to(ours.at("C" if "C" in ours.slots else "RW" if left_wall else "LW"))
    return _catch_point_man(play, point_man, partner, forward)


def _catch_point_man(play: Play, point_man: Skater, partner: Skater, passer: Skater) -> Step:
    if not past_double_line(play, "chart 15", point_man):
        return odd_man_rush(play, partner, two_on_one=True, mate=passer)
    play.incident.call(point_man, "minor", play.grounds("chart 15"), "interference")
    delay_penalty(play, point_man.side)
    return outside(play, partner, may_pass=False)


def _five_or_four(side: Side) -> str:
    """An extra attacker on a delayed penalty may have made the sides uneven."""
    return "5v5" if "C" in side.unit.slots else "4v4"
