"""What the card maker is told of a player's season with one team. A blank counts as 0."""

from decimal import Decimal

from msgspec import Struct

from rules.hockey.cards import Position


class Line(Struct, frozen=True, kw_only=True):
    name: str
    team: str
    games: int
    assists: int | None = None
    person: str | None = None
    """The source's own id for him, or his age: anything that tells namesakes apart."""
    country: str | None = None
    """Of his birth. It makes no difference to his card."""


class SkaterLine(Line, frozen=True, kw_only=True):
    position: Position
    goals: int = 0
    plus_minus: int = 0
    penalty_minutes: int = 0
    power_play_goals: int = 0
    short_handed_goals: int = 0
    shots: int = 0
    # A season may lack these. None means unknown, which is not 0.
    seconds: int | None = None
    """On the ice, in all his games."""
    hits: int | None = None
    majors: int | None = None
    faceoff_percent: Decimal | None = None


class GoalieLine(Line, frozen=True, kw_only=True):
    minutes: int = 0
    goals_against: int = 0
    shots_against: int = 0
