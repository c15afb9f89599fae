"""Filling in orders from the players who are dressed, so that no orders can block a game."""

from collections.abc import Iterable, Sequence
from math import lcm
from typing import Any, TypeAlias

from msgspec.structs import replace

from rules.core.events import PlayerId
from rules.hockey.cards import Group
from rules.hockey.orders import LINE, PAIR, PENALTY_KILL, POWER_PLAY, Orders, Places, Reshuffle
from rules.hockey.sheet import Skater, TeamSheet

_Units: TypeAlias = Sequence[Sequence[PlayerId]]
_Filled: TypeAlias = Any
"""Units in the shape of those given, as tuples."""


def fill_orders(sheet: TeamSheet) -> Orders:
    """Return a full side's orders with every place given to a dressed player who may fill it.

    Only `extra_attacker` can stay null, since the best free forward changes with each shift.
    """
    orders = sheet.orders
    by_time = sorted(sheet.skaters, key=lambda skater: -skater.card.toi)
    forwards, defensemen = _ids(by_time, "forward"), _ids(by_time, "defenseman")
    lines = _mend(orders.lines or _lines(by_time, 4), forwards)
    pairs = _mend(orders.pairs or _in_twos(defensemen), defensemen)
    start = Reshuffle(lines=lines[:3], pairs=pairs[:2], numbering=orders.numbering)
    third_period = _reshuffle(orders.third_period, start)
    power_play = orders.power_play or _power_play(sheet.skaters)
    penalty_kill = orders.penalty_kill or _penalty_kill(sheet.skaters, resting=lines[0])
    goalie, backup = _goalies(sheet)
    return replace(
        orders,
        lines=lines,
        pairs=pairs,
        third_period=third_period,
        overtime=_reshuffle(orders.overtime, third_period),
        power_play=_mend_special(power_play, POWER_PLAY, by_time),
        penalty_kill=_mend_special(penalty_kill, PENALTY_KILL, by_time),
        goalie=goalie,
        backup=backup,
        extra_attacker=orders.extra_attacker if orders.extra_attacker in forwards else None,
        shootout=_shooters(sheet),
    )


def _lines(ranked: Sequence[Skater], count: int) -> _Units:
    """Take the forwards in threes. The best at faceoffs is the C, and the next best is LW."""
    forwards = [skater for skater in ranked if skater.card.group == "forward"]
    lines = []
    for first in range(0, count * len(LINE), len(LINE)):
        three = forwards[first : first + len(LINE)]
        center, left, right = sorted(three, key=lambda skater: -skater.card.faceoff)
        lines.append((left.id, center.id, right.id))
    return lines


def _power_play(skaters: Sequence[Skater]) -> _Units:
    # Over a common number of games, the rates are whole numbers and compare exactly.
    games = lcm(*[skater.card.games + 5 for skater in skaters])

    def scoring(skater: Skater) -> int:
        card = skater.card
        return (card.goals + card.assists + 2 * card.power_play_goals) * games // (card.games + 5)

    ranked = sorted(skaters, key=scoring, reverse=True)
    return _joined(_lines(ranked, 3), _in_twos(_ids(ranked, "defenseman")))


def _penalty_kill(skaters: Iterable[Skater], *, resting: Sequence[PlayerId]) -> _Units:
    ranked = sorted(
        (skater for skater in skaters if skater.id not in resting),
        key=lambda skater: (-skater.card.pk_defense, -skater.card.pk_breakaway),
    )
    return _joined(_in_twos(_ids(ranked, "forward")), _in_twos(_ids(ranked, "defenseman")))


def _goalies(sheet: TeamSheet) -> list[PlayerId]:
    """Return the starter, then the backup. A backup starts only for a starter who is missing."""
    orders = sheet.orders
    ranked = [each.id for each in sorted(sheet.goalies, key=lambda each: -each.card.minutes)]
    if orders.goalie is None:
        return sorted(ranked, key=lambda player: player == orders.backup)
    return sorted(ranked, key=lambda player: (player != orders.goalie, player != orders.backup))


def _shooters(sheet: TeamSheet) -> tuple[PlayerId, ...]:
    ranked = [each.id for each in sorted(sheet.skaters, key=lambda each: -each.card.finish)]
    listed = [player for player in sheet.orders.shootout or () if player in ranked]
    return tuple(dict.fromkeys(listed + ranked))


def _reshuffle(given: Reshuffle | None, before: Reshuffle) -> Reshuffle:
    if given is None:
        return before
    return Reshuffle(
        lines=_mend(given.lines, _members(before.lines)) if given.lines else before.lines,
        pairs=_mend(given.pairs, _members(before.pairs)) if given.pairs else before.pairs,
        numbering=given.numbering or before.numbering,
    )


def _mend(units: _Units, pool: Sequence[PlayerId]) -> _Filled:
    """Use each of `pool` once. Those who are not listed take, in order, the places left open."""
    unplaced, listed = set(pool), _members(units)
    spares = (player for player in pool if player not in listed)

    def settle(player: PlayerId) -> PlayerId:
        if player not in unplaced:
            return next(spares)
        unplaced.remove(player)
        return player

    return tuple(tuple(map(settle, unit)) for unit in units)


def _mend_special(units: _Units, places: Places, by_time: Sequence[Skater]) -> _Filled:
    """Fill each open place, if possible with a skater who is on none of these units."""
    groups = {skater.id: skater.card.group for skater in by_time}
    mended = [list(unit) for unit in units]
    for unit in mended:
        for index, allowed in enumerate(places):
            if groups.get(unit[index]) not in allowed or unit[index] in unit[:index]:
                busy = _members(mended)
                free = [each for each in _ids(by_time, allowed[0]) if each not in unit]
                unit[index] = min(free, key=busy.__contains__)
    return tuple(map(tuple, mended))


def _ids(skaters: Iterable[Skater], group: Group) -> list[PlayerId]:
    return [skater.id for skater in skaters if skater.card.group == group]


def _members(units: _Units | None) -> list[PlayerId]:
    return [player for unit in units or () for player in unit]


def _in_twos(players: Sequence[PlayerId]) -> _Units:
    return [players[first : first + len(PAIR)] for first in range(0, 3 * len(PAIR), len(PAIR))]


def _joined(forwards: _Units, defensemen: _Units) -> _Units:
    return [(*front, *back) for front, back in zip(forwards, defensemen, strict=True)]
