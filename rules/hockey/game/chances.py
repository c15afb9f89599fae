"""A chance to score: shooting, passing or penetrating (rules 11.6 and 30, charts 26 to 28)."""

from rules.hockey.game.intimidation import goon_of, intimidate
from rules.hockey.game.matchups import (
    OPEN_MAN_DEFENSE,
    come_loose,
    defense_of,
    find_opponent,
    lose_puck,
    pass_for,
)
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Skater
from rules.hockey.game.shots import Attempt, shoot
from rules.hockey.game.stoppages import whistle


def outside_only(play: Play) -> Step:
    if _would_dump(play):
        return "dump"
    return shoot(play, "outside", defense_of(find_opponent(play)))


def outside(play: Play, marker: Skater | None = None, *, may_pass: bool = True) -> Step:
    """The carrier may shoot, pass or penetrate. A chart may name the `marker` who is on him."""
    side, card, passing = play.attackers, play.carrier.card, play.standins.passing
    opponent = marker or find_opponent(play)
    defense = defense_of(opponent)
    _, drive = play.charts.penetration[side.manpower, card.penetration, defense]
    to_pass = passing.complete[card.passing] + passing.bonus.get(side.manpower, 0) - defense
    may_pass = may_pass and opponent is not None
    passes = may_pass and to_pass - passing.discount > drive
    best = to_pass - passing.discount if passes else drive
    if best < play.standins.orders.attack[side.orders.attack]:
        return shoot(play, "outside", defense)
    if may_pass and play.options.tendency_rule and not _does_as_he_meant(play, passes=passes):
        passes = not passes
    return _pass(play, to_pass) if passes else _penetrate(play, opponent)


def contested(
    play: Play, marker: Skater | None = None, kind: Attempt = "inside", *, open_net: bool = False
) -> Step:
    """The carrier shoots if he can take a hit. A goon does not step in for a named `marker`."""
    opponent = marker or find_opponent(play)
    cover = defense_of(opponent) if kind == "inside" else None
    if opponent:
        hit = intimidate(play, marker or goon_of(play.defenders) or opponent)
        if hit != "kept":
            return "faceoff" if hit == "stopped" else lose_puck(play)
    return shoot(play, kind, cover, open_net=open_net)


def inside(play: Play) -> Step:
    return shoot(play, "inside", defense_of(find_opponent(play)))


def _would_dump(play: Play) -> bool:
    """Chart 17 is for five a side. Nobody gives up a shot at an empty net, or on a delayed call."""
    side = play.attackers
    if side.manpower != "5v5" or side.style == "1/1" or side.other.empty_net or play.delayed:
        return False
    if side.orders.dump == "weak_shooters":
        return play.carrier.card.aim <= play.standins.orders.weak_aim
    return side.orders.dump == "always"


def _does_as_he_meant(play: Play, *, passes: bool) -> bool:
    tendency, carrier = play.standins.tendency, play.carrier
    numbers = tendency.passing if passes else tendency.penetrate
    return play.check("tendency", numbers[carrier.card.tendency - 1], carrier.id, "29.1")


def _penetrate(play: Play, opponent: Skater | None) -> Step:
    carrier, defense = play.carrier, defense_of(opponent)
    column, _ = play.charts.penetration[play.attackers.manpower, carrier.card.penetration, defense]
    roll = play.roll(column.purpose, sides=column.sides, who=carrier.id, rule=column.rule)
    if column.rows[roll].result == "turnover":
        return lose_puck(play) if opponent else come_loose(play, "pp_failed_penetration")
    if roll == 1 and opponent and play.read("hook", opponent.id).result == "hooked":
        play.incident.call(opponent, "minor", play.grounds("30.3"), "hooking")
        return whistle(play, "hooked_penetrating")
    return shoot(play, "inside", defense)


def _pass(play: Play, number: int) -> Step:
    passing, passer = play.standins.passing, play.carrier.id
    roll = play.roll("pass", sides=20, who=passer, at_most=number, rule="11.7")
    if roll > number:
        return "loose_zone" if roll <= number + passing.loose_band else lose_puck(play)
    step = pass_for(play, "contested", "pass_for_inside_shot")
    if step == "contested" and play.defenders.outnumbered:
        above = passing.open_man[play.attackers.manpower] - 1
        if play.roll("open_receiver", sides=20, who=passer, above=above, rule="11.7") > above:
            return shoot(play, "inside", OPEN_MAN_DEFENSE)
    return step
