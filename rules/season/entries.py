"""Entries: the results, points, cards, bans, injuries and money that totals are derived from."""

from typing import Literal

from rules.core.events import ClubId, Fact, PlayerId
from rules.core.prose import Prose
from rules.core.visibility import Audience, Public


class Entry(Fact, frozen=True, kw_only=True):
    """A fact that stays on the books. It is known by its sequence number in the league's stream."""

    audience = Audience.PUBLIC

    cause: Public[str]
    """The event that caused it, as `STREAM#SEQ`."""


class ResultEntered(Entry, tag="result_entered", frozen=True, kw_only=True):
    """A score that counts, for the points that the league's options give it."""

    game: Public[str]
    score: Public[tuple[int, ...]]
    reported: Public[bool] = False


class PointsAdjusted(Entry, tag="points_adjusted", frozen=True, kw_only=True):
    club: Public[ClubId]
    points: Public[int]
    """Negative for a deduction."""


class DisciplinaryPointsAdded(Entry, tag="disciplinary_points_added", frozen=True, kw_only=True):
    club: Public[ClubId]
    player: Public[PlayerId]
    points: Public[int]


class AbsenceEntry(Entry, frozen=True, kw_only=True):
    """A player will miss `games` of his club's games."""

    club: Public[ClubId]
    player: Public[PlayerId]
    games: Public[int]
    reason: Public[Prose[str]]


class Suspended(AbsenceEntry, tag="suspended", frozen=True, kw_only=True):
    """A ban. `because` lists the disciplinary points that add up to it."""


class Injured(AbsenceEntry, tag="injured", frozen=True, kw_only=True):
    """An injury. `games` is 0 for one that ends with the game."""


class Fined(Entry, tag="fined", frozen=True, kw_only=True):
    """A club paid `amount` to the league."""

    club: Public[ClubId]
    amount: Public[int]
    reason: Public[Prose[str]]


class Paid(Entry, tag="paid", frozen=True, kw_only=True):
    """A club was paid `amount` from one of the league's accounts, or paid it in if negative."""

    audience = Audience.CLUB

    club: Public[ClubId]
    amount: Public[int]
    account: Public[str]
    reason: Public[Prose[str]]


class PaidToClub(Entry, tag="paid_to_club", frozen=True, kw_only=True):
    """`club` paid `amount` to `partner`. Both sides of the payment are this one entry."""

    club: Public[ClubId]
    partner: Public[ClubId]
    amount: Public[int]
    reason: Public[Prose[str]]


class Honoured(Entry, tag="honoured", frozen=True, kw_only=True):
    """A title or an award went to a club, or to one of its players. Tied winners have one each."""

    season: Public[int]
    kind: Public[Literal["title", "award"]]
    honour: Public[str]
    """A key that is the same every season."""
    name: Public[Prose[str]]
    division: Public[int | None] = None
    club: Public[ClubId]
    player: Public[PlayerId | None] = None
    winner: Public[str]
    """The player's name, or else the club's."""
    citation: Public[Prose[str]] = ""
    prize: Public[int] = 0
    """The winner's share, which an entry of its own pays."""


ENTRIES = (
    ResultEntered,
    PointsAdjusted,
    DisciplinaryPointsAdded,
    Suspended,
    Injured,
    Fined,
    Paid,
    PaidToClub,
    Honoured,
)
