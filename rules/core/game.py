"""The events that open and close a game, in any sport."""

from typing import Literal, TypeAlias

from rules.core.events import ClubId, Fact, Input, Json, PlayerId
from rules.core.visibility import Audience, ForClub, Public, Record

DiceSource: TypeAlias = Literal["seed", "typed", "reported"]


class Seat(Record, frozen=True, kw_only=True):
    """One side of a game. The home side sits first."""

    club: Public[ClubId]
    name: Public[str]
    orders: ForClub[str | None] = None
    """The orders as they were sealed, if the manager sent any. They are part of the dice key."""
    first_orders: ForClub[str | None] = None
    """In a replay with the same dice, those of the first game. They stay in the key instead."""
    sheet: Json = {}
    """The side as the sport needs it, hidden ratings included."""


class GameOpened(Input, tag="game_opened", frozen=True, kw_only=True):
    """A game's first event. With the charts that it names, it is all that a replay needs."""

    audience = Audience.PUBLIC

    game: Public[str]
    league: Public[str | None] = None
    """None for an exhibition."""
    rulebook: Public[str]
    revision: Public[int]
    dice: Public[DiceSource]
    commitment: Public[str | None] = None
    beacon_round: Public[str | None] = None
    beacon: Public[str | None] = None
    """That round's public random value, which came after the orders and is part of the key."""
    charts: Public[str | None] = None
    options: Public[Json] = {}
    context: Public[Json] = {}
    """The occasion, in the sport's terms: a neutral ground, say, or that a winner is needed."""
    seats: Public[tuple[Seat, ...]]
    replays: Public[str | None] = None
    """The void game that it takes the place of."""
    dice_of: Public[str | None] = None
    """The game whose key it shares, if it is a replay with the same dice."""


class StatLine(Record, frozen=True, kw_only=True):
    """One player's part in a game. A statistic that is left out is 0."""

    club: Public[ClubId]
    player: Public[PlayerId]
    stats: Public[dict[str, int]] = {}
    private: ForClub[dict[str, int]] = {}
    games: Public[int] = 1
    """More than one only at a board."""
    name: Public[str] = ""
    """Only for a piece of the game, such as a card of its deck, that is no player of the league."""


class Incident(Record, frozen=True, kw_only=True):
    """Something in a game that has consequences after it, such as a card or an injury."""

    kind: Public[str]
    club: Public[ClubId]
    player: Public[PlayerId | None] = None
    seq: Public[int]
    """The fact in the game's stream that tells of it."""
    values: Public[dict[str, int]] = {}


class BoardGame(Record, frozen=True, kw_only=True):
    """One of the games that pairs of seats played at a board. They all share its stream."""

    home: Public[ClubId]
    away: Public[ClubId]
    score: Public[tuple[int, int]]
    first: Public[int]
    last: Public[int]
    """The events of the board's stream at which it begins and ends."""


class Outcome(Record, frozen=True, kw_only=True):
    """All that a league needs to know of a finished game."""

    score: Public[tuple[int, ...]]
    """By seat. At a board, it is each seat's wins."""
    places: Public[tuple[int, ...]] = ()
    """At a board, the place that each seat took, from 1."""
    games: Public[tuple[BoardGame, ...]] = ()
    """At a board, the games that were played at it, in order."""
    overtime: Public[bool] = False
    """Whether it went on past its usual length, which some tables give a point for."""
    shootout: Public[tuple[int, ...] | None] = None
    lines: Public[tuple[StatLine, ...]] = ()
    incidents: Public[tuple[Incident, ...]] = ()


class GameEnded(Fact, tag="game_ended", frozen=True, kw_only=True):
    audience = Audience.PUBLIC

    rule: Public[str] = ""
    outcome: Public[Outcome]


class SecretRevealed(Input, tag="secret_revealed", frozen=True, kw_only=True):
    """The last event of a rolled game: the secret behind its commitment, in hex."""

    secret: str


class Reported(Input, frozen=True, kw_only=True):
    """Part of the account of a game that was played elsewhere."""

    audience = Audience.PUBLIC


class IncidentReported(Reported, tag="incident_reported", frozen=True, kw_only=True):
    """A goal, a card, an injury or the like. Its consequences give it as their cause."""

    kind: Public[str]
    club: Public[ClubId]
    player: Public[PlayerId | None] = None
    name: Public[str] = ""
    values: Public[dict[str, int]] = {}


class ResultReported(Reported, tag="result_reported", frozen=True, kw_only=True):
    """The result of a game that was played elsewhere, taken on trust."""

    outcome: Public[Outcome]


GAME_EVENTS = (GameOpened, GameEnded, SecretRevealed, IncidentReported, ResultReported)
