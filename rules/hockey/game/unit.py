"""The skaters that one side has on the ice, with the weights for picking among them."""

from collections.abc import Callable
from functools import cached_property

from rules.hockey.charts.shapes import SLOTS, Slot
from rules.hockey.game.players import Skater

FULL_STRENGTH = 5


class Unit:
    def __init__(self, skaters: tuple[Skater, ...]) -> None:
        """Take the skaters in slot order. A sixth shares the RW's slot (rule 13.4)."""
        self.skaters = skaters
        self.extra = skaters[FULL_STRENGTH:]
        self.count = count = len(skaters) - len(self.extra)
        """The number that picks a chart."""
        self.slots = SLOTS[count]
        self.forwards = skaters[: count - 2] + self.extra
        self.backs = skaters[count - 2 : count]
        """Those at LD and RD."""
        self.taker = skaters[count == FULL_STRENGTH]
        """Who takes a faceoff: the C, or the LW if there is none."""
        self.slot_of = dict(zip(skaters, self.slots, strict=False))
        for skater in self.extra:
            self.slot_of[skater] = "RW"
        # Running totals, in which a roll can be looked up.
        self.shooting: list[int] = []
        self.inside_shooting: list[int] = []
        self.playmaking: list[int] = []
        ids, shooting, inside_shooting, playmaking = [], 0, 0, 0
        for skater in skaters:
            card = skater.card
            ids.append(skater.id)
            self.shooting.append(shooting := shooting + card.shooting)
            self.inside_shooting.append(inside_shooting := inside_shooting + card.inside_shooting)
            self.playmaking.append(playmaking := playmaking + card.playmaking)
        self.ids = tuple(ids)

    @cached_property
    def forecheckers(self) -> list[Skater]:
        """The forwards, best at forechecking first."""
        return sorted(self.forwards, key=lambda each: -each.card.forecheck)

    def at(self, slot: Slot, rating: Callable[[Skater], int] | None = None) -> Skater:
        """Return the skater in a slot. Of two, it is the better at `rating`, or at shooting."""
        skater = self.skaters[self.slots.index(slot)]
        if self.extra and slot == "RW":
            return max(skater, *self.extra, key=rating or _shooting)
        return skater

    def partner(self, back: Skater) -> Skater:
        left, right = self.backs
        return right if back is left else left


def _shooting(skater: Skater) -> int:
    return skater.card.shooting
