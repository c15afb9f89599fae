"""Lasting effects, and the rare events that are about to cause some."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.events import ClubId, PlayerId
from rules.core.visibility import Public, Record

Term: TypeAlias = Literal[
    "game", "games", "home_games", "regular_season", "season", "next_season", "spent"
]
"""How long an effect lasts: for one named game, a count of games, some seasons, or until used."""

LOAN = "loan"
"""The kind of effect that keeps a player from the pool at a club. He takes no place and no pay."""

TOKEN = "immunity_token"
"""The kind that a club can hand to another."""


class Effect(Record, frozen=True, kw_only=True):
    """Something that befalls a player, or else a club. The rules that cause it give it meaning."""

    kind: Public[str]
    club: Public[ClubId]
    """A player's effect goes with him to his next club, and this is where he had it first."""
    player: Public[PlayerId | None] = None
    others: Public[tuple[PlayerId, ...]] = ()
    """Further players whom it involves."""
    spares: Public[tuple[ClubId, ...]] = ()
    """The clubs that it does not touch."""
    values: Public[dict[str, int]] = {}
    term: Public[Term] = "games"
    games: Public[int] = 0
    """How many, for a term that is counted."""


class Modifier(Struct, kw_only=True):
    """An effect that is in force."""

    entry: int
    effect: Effect
    club: ClubId
    """The effect's club, unless it has been handed over."""
    game: str | None
    """The game before or after which it began."""
    season: int
    games_left: int
    cause: str
    rule: str


class RareEvent(Struct, kw_only=True):
    """One that was rolled before a game, from then until the game's round is over."""

    entry: int
    game: str
    event: str
    now: tuple[Effect, ...]
    after: tuple[Effect, ...]
    threatens: tuple[ClubId, ...]
    cause: str
    rule: str
    answers: dict[ClubId, bool] = {}
    """Whether each club that has decided spent a token on it."""
    begun: bool = False
