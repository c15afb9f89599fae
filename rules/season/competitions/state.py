"""A season's cups and play-offs as they stand."""

from itertools import pairwise

from msgspec import Struct

from rules.competition.brackets import Draw, Place
from rules.competition.standings import Row
from rules.competition.ties import TieFormat, Verdict
from rules.core.events import ClubId
from rules.core.visibility import Public, Record

GROUPS = "groups"
"""The phase of a group's fixtures. Those of a knock-out are named by `round_names`."""


class Date(Record, frozen=True, kw_only=True, order=True):
    week: Public[int]
    round: Public[int]


class Phase(Record, frozen=True, kw_only=True):
    """A round of a knock-out, as it is planned."""

    name: Public[str]
    format: Public[TieFormat]
    dates: Public[tuple[Date, ...]]
    """One for each game that a tie may need."""


class Group(Struct, kw_only=True):
    clubs: tuple[ClubId, ...]
    games: tuple[str, ...]
    rows: tuple[Row, ...] = ()
    """Its latest published table."""
    final: bool = False
    lots: dict[ClubId, list[int]] = {}
    """The lots that each club has drawn for its place, which a ruling does not draw again."""


class Tie(Struct, kw_only=True):
    clubs: tuple[ClubId, ...]
    """Fewer than two for a bye."""
    games: tuple[str, ...]
    verdict: Verdict | None = None
    sent_on: ClubId | None = None
    """While a ruling has it undecided again, the club that had won it."""


class Competition(Struct, kw_only=True):
    """A knock-out, which may follow groups."""

    id: str
    title: str
    rule: str
    draw: Draw
    phases: tuple[Phase, ...]
    division: int | None = None
    promotes: bool = False
    """Whether its winner takes the last of his division's promotion places."""
    groups: dict[str, Group] = {}
    entrants: tuple[Place, ...] | None = None
    """Those in the knock-out, once they are known."""
    ties: dict[str, list[Tie]] = {}
    """By phase, as far as they have been drawn."""
    placings: dict[ClubId, int] | None = None
    """Once it is over: 1 for the winner, 2 for the runner-up, 3 for both semi-final losers, 5..."""

    @property
    def undrawn(self) -> tuple[Phase, ...]:
        return self.phases[len(self.ties) :]

    @property
    def groups_are_over(self) -> bool:
        return all(group.final for group in self.groups.values())

    def placed(self, place: int) -> list[ClubId]:
        """Return who finished in that place, which may be nobody."""
        return [club for club, theirs in (self.placings or {}).items() if theirs == place]

    def drawn_after(self, phase: str) -> str | None:
        """Return the round that follows this one, if it has been drawn."""
        return dict(pairwise(self.ties)).get(phase)

    def tie_of(self, phase: str, game: str) -> Tie:
        return next(tie for tie in self.ties[phase] if game in tie.games)
