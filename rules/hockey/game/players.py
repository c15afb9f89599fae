"""Players as they are during a game."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from rules.hockey import sheet
from rules.hockey.cards import PASSING, PENALTY
from rules.hockey.z_chart import Altered

if TYPE_CHECKING:
    from rules.hockey.game.side import Side

TOUGHNESS = {rating: step for step, rating in enumerate(PENALTY, start=1)}
"""What each penalty rating adds to a fighter's die (rule 26.3)."""
PASSING_STEP = {rating: step for step, rating in enumerate(PASSING)}


class Player:
    def __init__(self, dressed: sheet.Skater | sheet.Goalie, side: "Side") -> None:
        self.id = dressed.id
        self.side = side
        self.penalty = dressed.card.penalty
        self.toughness = TOUGHNESS[self.penalty]
        self.missed_percent = dressed.card.missed_percent

    def start_game(self) -> None:
        self.free = True
        """Neither out nor in the box."""
        self.out = False
        """Hurt or ejected."""
        self.back_next_period = False
        self._sentences = 0
        """How many penalties he has yet to finish."""
        self.fights = 0
        self.instigations = 0

    def set_out(self, out: bool) -> None:
        self.out = out
        self.free = not (out or self._sentences)

    def add_sentences(self, count: int) -> None:
        self._sentences += count
        self.free = not (self.out or self._sentences)

    @property
    def will_fight(self) -> bool:
        return self.toughness >= TOUGHNESS["B"]

    @property
    def is_enforcer(self) -> bool:
        return self.toughness >= TOUGHNESS["A"]


class Skater(Player):
    def __init__(self, dressed: sheet.Skater, side: "Side", altered: Altered | None) -> None:
        super().__init__(dressed, side)
        self.card = self._power_play_card = dressed.card
        if altered:
            self.card = altered.card(dressed.card)
            self._power_play_card = altered.card(dressed.card, power_play=True)
        self.is_forward = dressed.card.position != "D"

    def offense(self) -> int:
        return (self._power_play_card if self.side.on_power_play else self.card).offense

    def defense(self) -> int:
        """Rule 4.11: with fewer skaters, the rating in brackets."""
        return self.card.pk_defense if self.side.outnumbered else self.card.defense

    def breakaway(self) -> int:
        """Rule 19.12: a penalty killer gains 1 for each forward who is playing the point."""
        if not self.side.outnumbered:
            return self.card.penetration
        return self.card.pk_breakaway + sum(each.is_forward for each in self.side.other.unit.backs)


class Goalie(Player):
    def __init__(self, dressed: sheet.Goalie, side: "Side") -> None:
        super().__init__(dressed, side)
        self.card = dressed.card
        self.leak = dressed.card.leak + dressed.tired_leak

    def start_game(self) -> None:
        super().start_game()
        self.goals_against = 0


P = TypeVar("P", bound=Player)


def toughest(players: Iterable[P]) -> P | None:
    """Return the first of those with the highest penalty rating."""
    return max(players, key=attrgetter("toughness"), default=None)
