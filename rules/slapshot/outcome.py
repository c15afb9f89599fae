"""The statistics that a board reports of each card that a club turned up."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rules.core.events import ClubId
from rules.core.game import StatLine
from rules.slapshot.cards import Card
from rules.slapshot.game import Result, Side

GOALS = "goals"
INJURIES = "injuries"
"""The times that the card was injured."""
STATS = (GOALS, INJURIES)


class Scoresheet:
    def __init__(self) -> None:
        self._games: Counter[tuple[ClubId, Card]] = Counter()
        self._stats: dict[tuple[ClubId, Card], Counter[str]] = defaultdict(Counter)

    def add(self, sides: Sequence[Side], result: Result) -> None:
        self._games.update((side.club, card) for side in sides for card in side.cards)
        for stat, cards in ((GOALS, result.scorers), (INJURIES, result.injured)):
            for each in cards:
                self._stats[each][stat] += 1

    def lines(self, deck: Sequence[Card]) -> tuple[StatLine, ...]:
        """A card's number is its place in the deck, from 1."""
        numbers = {card.id: number for number, card in enumerate(deck, start=1)}
        return tuple(
            StatLine(
                club=club,
                player=numbers[card.id],
                name=card.name,
                games=games,
                stats=dict(self._stats[club, card]),
            )
            for (club, card), games in self._games.items()
        )
