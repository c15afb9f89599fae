"""What a person asks of a fork."""

from msgspec import Struct

from rules.core.events import Json

MOST_CHANGES = 10
MOST_SEASONS = 5
USUAL_SEASONS = 2


class NewRuling(Struct, frozen=True, kw_only=True):
    kind: str
    terms: Json = {}


class AlteredRuling(Struct, frozen=True, kw_only=True):
    event: int
    terms: Json
    """Only those that are to differ."""


class NewOrders(Struct, frozen=True, kw_only=True):
    game: str
    club: str
    orders: str | None = None
    """JSON, or a typed team sheet. With neither, the club sends none for the game."""


class NewAnswer(Struct, frozen=True, kw_only=True):
    event: str
    """The real answer in a game, as `STREAM#SEQ`."""
    answer: str


class Supposition(Struct, frozen=True, kw_only=True):
    """The moment is when new rulings are made and new rules start. Other changes have their own."""

    event: int | None = None
    season: int | None = None
    week: int | None = None
    options: Json = {}
    charts: dict[str, str] = {}
    rulings: tuple[NewRuling, ...] = ()
    alter: tuple[AlteredRuling, ...] = ()
    leave_out: tuple[int, ...] = ()
    orders: tuple[NewOrders, ...] = ()
    answers: tuple[NewAnswer, ...] = ()
    seasons: int = USUAL_SEASONS
    """How many seasons to follow, counting the one in which it forks."""
    seed: str = ""

    @property
    def names_a_moment(self) -> bool:
        return (self.event, self.season, self.week) != (None, None, None)

    @property
    def size(self) -> int:
        return sum(map(len, (self.rulings, self.alter, self.leave_out, self.orders, self.answers)))
