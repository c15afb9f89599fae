"""Choosing a side's skaters: the shift or special unit that is due, with substitutes."""

from collections.abc import Iterable, Iterator, Sequence

from rules.hockey.game.players import Skater
from rules.hockey.game.side import Side
from rules.hockey.game.unit import FULL_STRENGTH

_BACKS = 2


class TooFewSkaters(Exception):
    def __init__(self, side: Side) -> None:
        super().__init__(side.club)
        self.side = side


def choose_skaters(side: Side, card: int) -> tuple[Skater, ...]:
    """Return as many free skaters as penalties allow, in slot order, or raise `TooFewSkaters`."""
    reserve: Sequence[Skater] = ()
    if side.on_power_play:
        due, reserve = side.power_play[side.power_play_turn], side.power_play[-1]
    elif side.other.on_power_play:
        due, reserve = side.penalty_kill[side.penalty_kill_turn], side.penalty_kill[-1]
    else:
        due = side.lines[side.rota.line[card]] + side.pairs[side.rota.pair[card]]
    if len(due) > side.strength:
        due = _cut_down(due, side.strength)
    if reserve and side.orders.protect_lead and side.lead > 0:
        # Rule 19.12: a side that leads need not risk a forward at the point.
        return _with_substitutes(side, card, due, reserve, guarded=True)
    for skater in due:
        if not skater.free:
            return _with_substitutes(side, card, due, reserve, guarded=False)
    return due


def with_extra_attacker(side: Side, skaters: tuple[Skater, ...]) -> tuple[Skater, ...]:
    """Add a free forward, if there is one: at a vacant slot, or as a sixth skater (rule 13.5)."""
    free = [
        each
        for each in side.skaters.values()
        if each.is_forward and each.free and each not in skaters
    ]
    if not free:
        return skaters
    extra = max(free, key=lambda each: (each.id == side.orders.extra_attacker, each.card.shooting))
    if len(skaters) == FULL_STRENGTH:
        return (*skaters, extra)
    return (skaters[0], extra, *skaters[1:])


def _cut_down(due: tuple[Skater, ...], strength: int) -> tuple[Skater, ...]:
    """Three skaters keep the C. Of four, the C replaces the wing who is missing or weaker."""
    if len(due) < FULL_STRENGTH:
        return (due[0], *due[-_BACKS:])
    left, center, right, *backs = due
    if strength == 3:
        return (center, *backs)
    if (left.free, left.offense()) <= (right.free, right.offense()):
        return (center, right, *backs)
    return (left, center, *backs)


def _with_substitutes(
    side: Side, card: int, due: Sequence[Skater], reserve: Sequence[Skater], *, guarded: bool
) -> tuple[Skater, ...]:
    chosen, first_back = list(due), len(due) - _BACKS
    for index, skater in enumerate(due):
        back = index >= first_back
        no_forward = guarded and back
        if skater.free and not (no_forward and skater.is_forward):
            continue
        third_unit = reserve[-_BACKS:] if back else reserve[:-_BACKS]
        if no_forward:
            third_unit = [each for each in third_unit if not each.is_forward]
        substitute = (
            _first_free(third_unit, chosen)
            or _first_free(_depth_chart(side, None if reserve else card, back=back), chosen)
            or (skater if skater.free else _first_free(side.skaters.values(), chosen))
        )
        if substitute is None:
            raise TooFewSkaters(side)
        chosen[index] = substitute
    return tuple(chosen)


def _first_free(candidates: Iterable[Skater], chosen: Sequence[Skater]) -> Skater | None:
    for skater in candidates:
        if skater.free and skater not in chosen:
            return skater
    return None


def _depth_chart(side: Side, card: int | None, *, back: bool) -> Iterator[Skater]:
    """Go from the last line or pair up, sparing forwards two shifts running and backs three."""
    around = side.rota.neighbors(card) if card else []
    if back:
        units, beside = side.pairs, [side.rota.pair[each] for each in around]
        tired = [place for place in beside if beside.count(place) > 1]
    else:
        units, tired = side.lines, [side.rota.line[each] for each in around]
    for place in sorted(range(len(units)), key=lambda each: (each in tired, -each)):
        yield from units[place]
