"""The part of a league's state that its business keeps. None of it outlasts the next season."""

from msgspec import Struct

from rules.core.events import ClubId, PlayerId
from rules.core.visibility import Public, Record


class Lot(Record, frozen=True, kw_only=True):
    """A player on the transfer list."""

    lot: Public[int]
    """Counted through the league's life, so that a bid never meets another week's lot."""
    player: Public[PlayerId]
    seller: Public[ClubId | None] = None
    """None for a player who has no club."""
    reserve: Public[int]


class Parcel(Record, frozen=True, kw_only=True):
    """What one club hands over in a trade."""

    players: Public[tuple[PlayerId, ...]] = ()
    cash: Public[int] = 0
    tokens: Public[int] = 0


class Trade(Struct, kw_only=True):
    """An offer from `club` to `partner` that is still to be answered or carried out."""

    number: int
    """The event that made the offer."""
    club: ClubId
    partner: ClubId
    gives: Parcel
    takes: Parcel
    accepted: int | None = None
    """The event that accepted it."""

    def involves(self, club: ClubId) -> bool:
        return club in (self.club, self.partner)


class Business(Struct, kw_only=True):
    seals: dict[ClubId, str] = {}
    """The salted hash of each club's latest club orders, until they are revealed."""
    orders: dict[ClubId, str] = {}
    """This week's club orders, once revealed."""
    instructions: dict[ClubId, dict[str, tuple[int | str, ...]]] = {}
    """By topic, the lists from a club's orders that are wanted in some later week."""

    lots: dict[int, Lot] = {}
    """The transfer list, in order."""
    lots_made: int = 0
    listings: dict[PlayerId, int] = {}
    """The reserves of the players that clubs have put up for the next list."""
    trades: dict[int, Trade] = {}

    ballot_seals: dict[ClubId, str] = {}
    ballots: dict[ClubId, str] = {}
    """The managers' votes, once the season's last deadline has passed."""
    choices: dict[str, ClubId] = {}
    """The commissioner's choice for each award that is his to give."""
    marks: dict[str, dict[ClubId, tuple[str, ...]]] = {}
    """By game, whatever the sport's awards need to know of how each club played it."""
    last_points: dict[ClubId, int] = {}
    """Each club's points in the season before."""

    def is_listed(self, player: PlayerId) -> bool:
        return player in self.listings or any(lot.player == player for lot in self.lots.values())

    def open_week(self) -> None:
        self.orders = {}

    def open_season(self) -> None:
        self.orders, self.ballots, self.choices, self.marks = {}, {}, {}, {}

    def forget_club(self, club: ClubId) -> None:
        """A later club may be given the slug of one that has left."""
        self.instructions.pop(club, None)
        self.last_points.pop(club, None)
        self.trades = {n: each for n, each in self.trades.items() if not each.involves(club)}

    def forget_seals(self) -> None:
        """A league that is restored from an archive has no vault to open them from."""
        self.seals, self.ballot_seals = {}, {}
