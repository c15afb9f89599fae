"""A board as it lies: the piles, the teams and the race."""

from collections import deque
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.core.events import ClubId
from rules.core.game import BoardGame
from rules.core.table import Table, shuffle
from rules.slapshot.cards import TEAM, Card, Position, by_id
from rules.slapshot.facts import (
    BoardSet,
    CardDiscarded,
    CardDrawn,
    PileShuffled,
    TeamHeld,
    TeamShuffled,
)
from rules.slapshot.outcome import Scoresheet
from rules.slapshot.view import Standing, View

HEAD_START = 2
TRADES = 4


class Board:
    def __init__(self, table: Table, clubs: Sequence[ClubId], quota: int) -> None:
        self.table = table
        self.quota = quota
        self.round = 0
        self.piles: dict[Position, deque[Card]] = {}
        self.teams: dict[ClubId, tuple[Card, ...]] = {}
        """In order of id, which says nothing of how any card was come by."""
        self.seats = {
            club: Standing(club=club, seat=seat, wins=HEAD_START, trades_left=TRADES)
            for seat, club in enumerate(clubs, start=1)
        }
        self.through: list[ClubId] = []
        """Those who have reached the play-offs, in order."""
        self.games: list[BoardGame] = []
        self.scoresheet = Scoresheet()

    def deal(self, deck: Sequence[Card]) -> None:
        for position in TEAM:
            cards = (card for card in deck if card.position == position)
            pile = shuffle(self.table, cards, "pile", rule="deal")
            self.table.note(PileShuffled(position=position, order=_ids(pile), rule="deal"))
            self.piles[position] = deque(pile)
        for club in self.seats:
            team = [self.piles[each].popleft() for each in TEAM for _ in range(TEAM[each])]
            self.hold(club, team, rule="deal")
        self.table.note(
            BoardSet(wins=HEAD_START, trades=TRADES, piles=self.pile_sizes(), rule="deal")
        )

    def view(self, club: ClubId, taken: Card | None = None) -> View:
        return View(
            club=club,
            team=self.teams[club],
            taken=taken,
            round=self.round,
            quota=self.quota,
            piles=self.pile_sizes(),
            seats=tuple(self.seats.values()),
        )

    def pile_sizes(self) -> dict[Position, int]:
        return {position: len(pile) for position, pile in self.piles.items()}

    def update(self, club: ClubId, **changes: object) -> Standing:
        self.seats[club] = replace(self.seats[club], **changes)
        return self.seats[club]

    def hold(self, club: ClubId, cards: Iterable[Card], *, rule: str) -> None:
        self.teams[club] = by_id(cards)
        self.table.note(TeamHeld(club=club, cards=self.teams[club], rule=rule))

    def shuffled(self, club: ClubId, *, rule: str) -> list[Card]:
        cards = shuffle(self.table, self.teams[club], "team", rule=rule)
        self.table.note(TeamShuffled(club=club, order=_ids(cards), rule=rule))
        return cards

    def renew(self, outgoing: Sequence[tuple[ClubId, Card]], *, rule: str, cause: int) -> None:
        """Put all the cards under their piles, then replace each from the top."""
        teams = {club: list(self.teams[club]) for club, _ in outgoing}
        for club, card in outgoing:
            teams[club].remove(card)
            self.piles[card.position].append(card)
            self.table.note(CardDiscarded(club=club, card=card, rule=rule, because=(cause,)))
        for club, card in outgoing:
            drawn = self.piles[card.position].popleft()
            teams[club].append(drawn)
            self.table.note(CardDrawn(club=club, card=drawn, rule=rule, because=(cause,)))
        for club, team in teams.items():
            self.hold(club, team, rule=rule)


def _ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)
