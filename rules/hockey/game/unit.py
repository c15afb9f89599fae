"""The skaters that one side has on the ice, with the weights for picking among them."""

from collections.abc import Callable
from itertools import accumulate

from rules.hockey.charts.shapes import SLOTS, Slot
from rules.hockey.game.players import Skater

FULL_STRENGTH = 5


class Unit:
    def __init__(self, skaters: tuple[Skater, ...]) -> None:
        """Take the skaters in slot order. A sixth shares the RW's slot (rule 13.4)."""
        self.skaters = skaters
        self.ids = tuple([skater.id for skater in skaters])
        self.count = min(len(skaters), FULL_STRENGTH)
        """The number that picks a chart."""
        self.slots = SLOTS[self.count]
        self.extra = skaters[FULL_STRENGTH:]
        self.forwards = skaters[: self.count - 2] + self.extra
        self.backs = skaters[self.count - 2 : self.count]
        """Those at LD and RD."""
        cards = [skater.card for skater in skaters]
        # Running totals, in which a roll can be looked up.
        self.shooting = list(accumulate([card.shooting for card in cards]))
        self.inside_shooting = list(accumulate([card.inside_shooting for card in cards]))
        self.playmaking = list(accumulate([card.playmaking for card in cards]))

    def slot_of(self, skater: Skater) -> Slot:
        return "RW" if skater in self.extra else self.slots[self.skaters.index(skater)]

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
