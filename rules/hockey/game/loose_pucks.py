"""Loose pucks: charts 7 and 9 in an end zone, and charts 8 and 10 at neutral."""

from collections.abc import Callable, Mapping, Sequence

from rules.hockey.charts.columns import Row
from rules.hockey.charts.shapes import Slot
from rules.hockey.game.facts import PuckRaced
from rules.hockey.game.fights import fight, past_double_line
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Skater
from rules.hockey.game.side import Side
from rules.hockey.game.stoppages import stop_play

_RATINGS: Mapping[str, Callable[[Skater], int]] = {
    "offense": Skater.offense,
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
    totals = {}
    for side, key, rating in ((ours, keys[0], _push), (theirs, keys[1], _resistance)):
        if key in slots:
            racer = side.unit.at(slots[key], rating)
            totals[racer] = rating(racer)
    if not _race(play, chart, totals):
        return stop_play(play, "puck_frozen", theirs)
    if play.attackers is theirs:
        return "have"
    return "contested" if spot == "low_slot" else "outside"


def loose_at_neutral(play: Play) -> Step:
    play.touches = []
    short = play.home if play.home.outnumbered else play.away if play.away.outnumbered else None
    chart = 10 if short else 8
    sides = {"pp": short.other, "sh": short} if short else {"visitor": play.away, "home": play.home}
    first = short.other if short else play.away
    spot = play.read((chart, "spot"), first.club).args["spot"]
    slots = play.read((chart, "matchup", first.manpower, spot), first.club).args
    terms = play.read((chart, "resolve"), first.club)
    racers = [_racer(side, slots[key], terms) for key, side in sides.items() if key in slots]
    totals = {racer: _total(racer, terms.args["first"]) for racer in racers}
    if terms.args["then"] and _level(totals):
        totals = {racer: _total(racer, terms.args["then"]) for racer in racers}
    if _race(play, chart, totals):
        step: Step = "have" if terms.args["prize"] == "possession" else terms.args["prize"]
        return step
    if terms.args["tie"] == "fight_check" and past_double_line(play, f"chart {chart}", *racers):
        fight(play, *racers)
    return stop_play(play, "puck_frozen", None)


def _race(play: Play, chart: int, totals: Mapping[Skater, int]) -> bool:
    """Give the puck to the skater with the higher total, and return whether there is one."""
    winner, best = None, None
    for racer, total in totals.items():
        if best is None or total > best:
            winner, best = racer, total
        elif total == best:
            winner = None
    if play.in_detail:
        play.table.note(
            PuckRaced(
                racers=tuple([racer.id for racer in totals]),
                totals=tuple(totals.values()),
                winner=winner.id if winner else None,
                rule=f"chart {chart}",
            )
        )
    if winner:
        play.give(winner)
    return winner is not None


def _level(totals: Mapping[Skater, int]) -> bool:
    return len(set(totals.values())) < len(totals)


def _push(attacker: Skater) -> int:
    return attacker.offense() + attacker.card.intimidation


def _resistance(defender: Skater) -> int:
    return defender.defense() + defender.card.intimidation


def _racer(side: Side, slot: Slot, terms: Row) -> Skater:
    return side.unit.at(slot, lambda skater: _total(skater, terms.args["first"]))


def _total(skater: Skater, ratings: Sequence[str]) -> int:
    total = 0
    for rating in ratings:
        total += _RATINGS[rating](skater)
    return total
