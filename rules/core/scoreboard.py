"""How a game stands after some of its events, in a shape that suits any sport."""

from collections import Counter
from typing import TypeAlias

from msgspec import Struct

from rules.core.events import ClubId, Event
from rules.core.game import GameEnded, GameOpened, ResultReported

Details: TypeAlias = dict[str, int | list[str]]
"""The sport's own figures and lists, such as `on_field` or `penalty_box`."""


class SeatState(Struct, frozen=True, kw_only=True):
    club: ClubId
    name: str
    score: int
    details: Details


class GameState(Struct, frozen=True, kw_only=True):
    clock: str
    seats: list[SeatState]
    details: Details
    """What belongs to no seat, such as a pile of cards."""


class Scoreboard:
    """Follows a game's facts, and decides nothing. This one knows only the final score.

    It is shown the opening and the events as one reader may see them, so it cannot tell him more.
    """

    def __init__(self, opening: GameOpened) -> None:
        self.opening = opening
        self.clock = "Before the start"
        self.score = Counter[ClubId]()

    def see(self, event: Event) -> None:
        if isinstance(event, GameEnded | ResultReported):
            self.clock = "Over"
            for seat, score in zip(self.opening.seats, event.outcome.score, strict=True):
                self.score[seat.club] = score

    def seat_details(self, club: ClubId) -> Details:
        return {}

    def details(self) -> Details:
        return {}

    def state(self) -> GameState:
        seats = [
            SeatState(
                club=seat.club,
                name=seat.name,
                score=self.score[seat.club],
                details=self.seat_details(seat.club),
            )
            for seat in self.opening.seats
        ]
        return GameState(clock=self.clock, seats=seats, details=self.details())
