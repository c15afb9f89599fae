"""What happens in a game and at a board, and who may see it.

A card that is not face up in a game appears only in a fact of its own, with a narrow audience.
Whether such a fact is noted never depends on the card, so the gaps in a log tell nothing.
"""

from typing import Literal

from rules.core.events import ClubId, Fact
from rules.core.visibility import Audience, ForClub, Public
from rules.slapshot.cards import Card, Position


class _Seen(Fact, frozen=True, kw_only=True):
    audience = Audience.PUBLIC


class _Private(Fact, frozen=True, kw_only=True):
    audience = Audience.CLUB

    club: ForClub[ClubId]


class PileShuffled(Fact, tag="pile_shuffled", frozen=True, kw_only=True):
    position: Position
    order: tuple[str, ...]
    """Top first."""


class TeamShuffled(Fact, tag="team_shuffled", frozen=True, kw_only=True):
    """For a trade, or for a game, which then turns the cards up one by one."""

    club: ClubId
    order: tuple[str, ...]


class TeamHeld(_Private, tag="team_held", frozen=True, kw_only=True):
    """A manager's team after the deal or a change. It is empty once he has left the board."""

    cards: ForClub[tuple[Card, ...]]


class BoardSet(_Seen, tag="board_set", frozen=True, kw_only=True):
    wins: Public[int]
    trades: Public[int]
    piles: Public[dict[Position, int]]


class RoundStarted(_Seen, tag="round_started", frozen=True, kw_only=True):
    round: Public[int]


class TradeStarted(_Seen, tag="trade_started", frozen=True, kw_only=True):
    club: Public[ClubId]
    rival: Public[ClubId]
    position: Public[Position]
    trades_left: Public[int]


class CardTraded(_Private, tag="card_traded", frozen=True, kw_only=True):
    """A card has passed from `partner` to `club`."""

    partner: ForClub[ClubId]
    card: ForClub[Card]


class Drafted(_Seen, tag="drafted", frozen=True, kw_only=True):
    club: Public[ClubId]
    position: Public[Position]


class CardDiscarded(_Private, tag="card_discarded", frozen=True, kw_only=True):
    card: ForClub[Card]


class CardDrawn(_Private, tag="card_drawn", frozen=True, kw_only=True):
    card: ForClub[Card]


class Challenged(_Seen, tag="challenged", frozen=True, kw_only=True):
    """The mover, who is away, has named a rival to play."""

    home: Public[ClubId]
    away: Public[ClubId]


class FacedOff(_Seen, tag="faced_off", frozen=True, kw_only=True):
    number: Public[int]
    cards: Public[tuple[Card, Card]]
    """Home, then away."""
    needed: Public[int | None] = None
    """The least that the die had to show, if there was a shot."""
    die: Public[int | None] = None
    scorer: Public[ClubId | None] = None
    score: Public[tuple[int, int]]


class CardInjured(_Seen, tag="card_injured", frozen=True, kw_only=True):
    club: Public[ClubId]
    card: Public[Card]


class GameDecided(_Seen, tag="game_decided", frozen=True, kw_only=True):
    home: Public[ClubId]
    away: Public[ClubId]
    score: Public[tuple[int, int]]
    sure_goals: Public[tuple[int, int]]


class WinGained(_Seen, tag="win_gained", frozen=True, kw_only=True):
    club: Public[ClubId]
    wins: Public[int]


class PlayOffsReached(_Seen, tag="play_offs_reached", frozen=True, kw_only=True):
    club: Public[ClubId]
    place: Public[int]
    piles: Public[dict[Position, int]]
    """Their sizes, now that his cards are under them."""


class BoardClosed(_Seen, tag="board_closed", frozen=True, kw_only=True):
    reason: Public[Literal["quota", "one_left", "last_round"]]
    order: Public[tuple[ClubId, ...]]
    """Every manager, best first."""


FACTS = (
    PileShuffled,
    TeamShuffled,
    TeamHeld,
    BoardSet,
    RoundStarted,
    TradeStarted,
    CardTraded,
    Drafted,
    CardDiscarded,
    CardDrawn,
    Challenged,
    FacedOff,
    CardInjured,
    GameDecided,
    WinGained,
    PlayOffsReached,
    BoardClosed,
)
