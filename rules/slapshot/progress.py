"""Where a board stands, read from as much of its log as there is."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.events import ClubId, Event
from rules.core.game import GameOpened
from rules.core.visibility import ForClub, Public, Record
from rules.slapshot import facts
from rules.slapshot.cards import Card, Position
from rules.slapshot.state import HEAD_START, TRADES


class SeatProgress(Record, frozen=True, kw_only=True):
    club: Public[ClubId]
    wins: Public[int]
    trades_left: Public[int]
    place: Public[int | None] = None
    team: ForClub[tuple[Card, ...]] = ()


class Progress(Record, frozen=True, kw_only=True):
    """It holds every team, so it must be redacted before it is shown."""

    round: Public[int]
    piles: Public[dict[Position, int]]
    seats: Public[tuple[SeatProgress, ...]]


class Tracker:
    """Follows the race, one event at a time."""

    def __init__(self, opening: GameOpened) -> None:
        self.round = 0
        self.piles: dict[Position, int] = {}
        self.seats = {
            seat.club: SeatProgress(club=seat.club, wins=HEAD_START, trades_left=TRADES)
            for seat in opening.seats
        }

    def see(self, event: Event) -> None:
        seats = self.seats
        match event:
            case facts.RoundStarted():
                self.round = event.round
            case facts.BoardSet():
                self.piles = event.piles
            case facts.TeamHeld(club=club):
                seats[club] = replace(seats[club], team=event.cards)
            case facts.TradeStarted(club=club):
                seats[club] = replace(seats[club], trades_left=event.trades_left)
            case facts.WinGained(club=club):
                seats[club] = replace(seats[club], wins=event.wins)
            case facts.PlayOffsReached(club=club):
                seats[club], self.piles = replace(seats[club], place=event.place), event.piles
            case facts.BoardClosed():
                for place, club in enumerate(event.order, start=1):
                    seats[club] = replace(seats[club], place=place)


def progress(opening: GameOpened, events: Iterable[Event]) -> Progress:
    race = Tracker(opening)
    for event in events:
        race.see(event)
    return Progress(round=race.round, piles=race.piles, seats=tuple(race.seats.values()))
