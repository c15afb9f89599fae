"""Loose pucks: charts 7 and 9 in an end zone, and charts 8 and 10 at neutral."""

from collections.abc import Callable, Mapping, Sequence

from rules.hockey.charts.columns import Row
from rules.hockey.charts.shapes import Slot
from rules.hockey.game.fights import fight, past_double_line
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Skater
from rules.hockey.game.side import Side
from rules.hockey.game.stoppages import stop_play

_RATINGS: Mapping[str, Callable[[Skater], int]] = {
    "offense": lambda skater: skater.card.offense,
    "defense": Skater.defense,
    "intimidation": lambda skater: skater.card.intimidation,
    "penetration": lambda skater: skater.card.penetration,
}


def loose_in_zone(play: Play) -> Step:
    """The puck is loose in the defenders' end."""
    ours, theirs = play.attackers, play.defenders
    if ours.outnumbered:
        chart, table, keys, stronger = 9, "matchup_pp_end", ("sh", "pp"), theirs
    elif theirs.outnumbered:
        chart, table, keys, stronger = 9, "matchup_sh_end", ("pp", "sh"), ours
    else:
        chart, table, keys, stronger = 7, "matchup", ("attacker", "defender"), ours
    spot = play.read((chart, "spot"), ours.club).args["spot"]
    slots = play.read((chart, table, stronger.manpower, spot), ours.club).args
    attacker = ours.unit.at(slots[keys[0]], _push) if keys[0] in slots else None
    defender = theirs.unit.at(slots[keys[1]], _resistance) if keys[1] in slots else None
    edge = (_push(attacker) if attacker else 0) - (_resistance(defender) if defender else 0)
    if attacker and edge > 0:
        play.give(attacker)
        return "contested" if spot == "low_slot" else "outside"
    if defender and edge < 0:
        play.give(defender)
        return "have"
    return stop_play(play, "puck_frozen", theirs)


def loose_at_neutral(play: Play) -> Step:
    play.touches = []
    short = next((side for side in play.sides if side.outnumbered), None)
    chart = 10 if short else 8
    sides = {"pp": short.other, "sh": short} if short else {"visitor": play.away, "home": play.home}
    first = short.other if short else play.away
    spot = play.read((chart, "spot"), first.club).args["spot"]
    slots = play.read((chart, "matchup", first.manpower, spot), first.club).args
    terms = play.read((chart, "resolve"), first.club)
    racers = [_racer(side, slots[key], terms) for key, side in sides.items() if key in slots]
    marks = [_marks(racer, terms) for racer in racers]
    if len(racers) == 1 or marks[0] != marks[1]:
        play.give(racers[marks.index(max(marks))])
        step: Step = "have" if terms.args["prize"] == "possession" else terms.args["prize"]
        return step
    if terms.args["tie"] == "fight_check" and past_double_line(play, f"chart {chart}", *racers):
        fight(play, *racers)
    return stop_play(play, "puck_frozen", None)


def _push(attacker: Skater) -> int:
    return attacker.card.offense + attacker.card.intimidation


def _resistance(defender: Skater) -> int:
    return defender.defense() + defender.card.intimidation


def _racer(side: Side, slot: Slot, terms: Row) -> Skater:
    return side.unit.at(slot, lambda skater: _total(skater, terms.args["first"]))


def _marks(skater: Skater, terms: Row) -> tuple[int, int]:
    return _total(skater, terms.args["first"]), _total(skater, terms.args["then"])


def _total(skater: Skater, ratings: Sequence[str]) -> int:
    total = 0
    for rating in ratings:
        total += _RATINGS[rating](skater)
    return total
