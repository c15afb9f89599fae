"""How a board stands after each event: wins, trades, hands and piles."""

from rules.core.events import ClubId, Event
from rules.core.game import GameEnded, GameOpened
from rules.core.scoreboard import Details, Scoreboard
from rules.slapshot import facts
from rules.slapshot.cards import Card, Position
from rules.slapshot.narration import describe
from rules.slapshot.progress import Tracker


class BoardScoreboard(Scoreboard):
    """A seat's score is its wins. In an exhibition, which has no race, it is its goals."""

    def __init__(self, opening: GameOpened, deck: tuple[Card, ...]) -> None:
        super().__init__(opening)
        self._race = Tracker(opening)
        self._deck = {card.id: card for card in deck}
        self._piles: dict[Position, list[str]] = {}
        """Top first. Only a reader who saw the shuffles has any."""
        self._goals: dict[ClubId, int] = {}

    def see(self, event: Event) -> None:
        self._race.see(event)
        if self._piles or isinstance(event, facts.PileShuffled):
            self._see_piles(event)
        if isinstance(event, facts.BoardSet | facts.WinGained):
            for club, seat in self._race.seats.items():
                self.score[club] = seat.wins
        self._see_play(event)

    def _see_play(self, event: Event) -> None:
        racing = bool(self._race.piles)
        match event:
            case facts.Challenged():
                self.clock = f"Round {self._race.round}"
                self._goals = {event.home: 0, event.away: 0}
            case facts.FacedOff() if racing:
                self.clock = f"Round {self._race.round}, face-off {event.number}"
                self._goals = dict(zip(self._goals, event.score, strict=True))
            case facts.FacedOff():
                self.clock = f"Face-off {event.number}"
                for club, goals in zip(self._race.seats, event.score, strict=True):
                    self.score[club] = goals
            case (
                facts.RoundStarted() | facts.TradeStarted() | facts.Drafted() | facts.BoardClosed()
            ):
                self.clock, self._goals = f"Round {self._race.round}", {}
            case GameEnded():
                self.clock = "Over"

    def seat_details(self, club: ClubId) -> Details:
        seat = self._race.seats[club]
        details: Details = {"trades_left": seat.trades_left} if self._race.piles else {}
        if seat.place:
            details["place"] = seat.place
        if club in self._goals:
            details["goals_in_this_game"] = self._goals[club]
        return details | {"hand": [describe(card) for card in seat.team]}

    def details(self) -> Details:
        if not self._piles:
            return {f"{position}_pile_size": size for position, size in self._race.piles.items()}
        return {
            f"{position}_pile": [describe(self._deck[card]) for card in pile]
            for position, pile in self._piles.items()
        }

    def _see_piles(self, event: Event) -> None:
        match event:
            case facts.PileShuffled():
                self._piles[event.position] = list(event.order)
            case facts.TeamHeld() if not self._race.piles:
                for card in event.cards:
                    self._piles[card.position].remove(card.id)
            case facts.CardDiscarded():
                self._piles[event.card.position].append(event.card.id)
            case facts.CardDrawn():
                self._piles[event.card.position].remove(event.card.id)
            case facts.PlayOffsReached():
                for card in self._race.seats[event.club].team:
                    self._piles[card.position].append(card.id)
