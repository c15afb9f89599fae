"""What follows from rulings. Each fact holds enough to be folded alone, and to be undone."""

from typing import Literal, Self, TypeAlias

from rules.core.events import ClubId, Json, PlayerId
from rules.core.game import StatLine
from rules.core.visibility import Public, Record
from rules.season import entries
from rules.season.competitions.discipline import Barred, SeparatePointsAdded
from rules.season.facts import PublicFact
from rules.season.state import AbsenceKind, Fixture, Stage

Money: TypeAlias = entries.Fined | entries.Paid
Cards: TypeAlias = entries.DisciplinaryPointsAdded | SeparatePointsAdded
Absences: TypeAlias = entries.Suspended | Barred | entries.Injured
Cancellable: TypeAlias = Money | Cards | Absences | entries.PointsAdjusted


class EntryChanged(entries.Entry, frozen=True, kw_only=True):
    entry: Public[int]
    was: Public[Cancellable]
    """A copy of it. One that only its club may see stays hidden here too."""
    left: Public[int] = 0
    """The games of an absence that are still to be missed, or a card's points if they count."""

    @property
    def sign(self) -> int:
        return 1 if isinstance(self, EntryRestored) else -1


class EntryCancelled(EntryChanged, tag="entry_cancelled", frozen=True, kw_only=True):
    """An entry counts no more. It stays in the log."""


class EntryRestored(EntryChanged, tag="entry_restored", frozen=True, kw_only=True):
    """An entry that was cancelled counts again, under its own number."""


class AbsenceCorrected(entries.Entry, tag="absence_corrected", frozen=True, kw_only=True):
    """An injury or a ban lasts `change` games longer, or less if it is negative."""

    entry: Public[int]
    club: Public[ClubId]
    player: Public[PlayerId]
    kind: Public[AbsenceKind]
    competition: Public[str | None] = None
    change: Public[int]


class StatisticsChanged(entries.Entry, tag="statistics_changed", frozen=True, kw_only=True):
    """A game's lines were taken out of the players' statistics, or put back."""

    game: Public[str]
    season: Public[int]
    competition: Public[str]
    lines: Public[tuple[StatLine, ...]]
    """Each has its player's name."""
    sign: Public[Literal[1, -1]]


class AbsenceLeft(Record, frozen=True, kw_only=True):
    entry: int
    kind: AbsenceKind
    games_left: int
    competition: str | None = None
    rule: str = ""


class FormerPlayer(Record, frozen=True, kw_only=True):
    """A player as he left. The log never holds the state's own classes, which may change."""

    name: str
    position: str
    card: Json
    hidden: Json
    counters: dict[str, int]
    explained_by: int | None = None
    absences: tuple[AbsenceLeft, ...] = ()
    discipline: dict[int, int] = {}
    separate_discipline: dict[str, dict[int, int]] = {}


class PlayerReturned(PublicFact, tag="player_returned", frozen=True, kw_only=True):
    """The game that ended his career is void."""

    club: Public[ClubId]
    player: Public[PlayerId]
    as_he_was: FormerPlayer


class Status(Record, frozen=True, kw_only=True):
    """All of a fixture that a ruling can change."""

    stage: Public[Stage]
    week: Public[int]
    round: Public[int]
    score: Public[tuple[int, ...] | None] = None
    places: Public[tuple[int, ...]] = ()
    overtime: Public[bool] = False
    shootout: Public[tuple[int, ...] | None] = None
    forfeited: Public[tuple[ClubId, ...]] = ()
    corrected: Public[bool] = False

    @classmethod
    def of(cls, fixture: Fixture) -> Self:
        return cls(**{name: getattr(fixture, name) for name in cls.__struct_fields__})

    def bare(self, stage: Stage) -> "Status":
        """Return the same date at another stage, with no result."""
        return Status(stage=stage, week=self.week, round=self.round)


class FixtureChanged(entries.Entry, tag="fixture_changed", frozen=True, kw_only=True):
    """Any orders that wait for the fixture lapse."""

    game: Public[str]
    season: Public[int]
    before: Public[Status]
    after: Public[Status]
    knock_on: Public[bool] = False
    """Whether it only makes way for the game that was ruled on."""


class ReplaySet(PublicFact, tag="replay_set", frozen=True, kw_only=True):
    """A new fixture between the clubs of `replays`. It is cancelled until it is given a date."""

    game: Public[str]
    replays: Public[str]
    dice_of: Public[str | None] = None
    """The game whose dice it rolls again, and whose commitment it shares."""


class GameReplaced(PublicFact, tag="game_replaced", frozen=True, kw_only=True):
    """`successor` is now the game that counts, in any group or tie, where `game` was."""

    game: Public[str]
    successor: Public[str]


class SeasonExtended(PublicFact, tag="season_extended", frozen=True, kw_only=True):
    """A season that was played out has a game to play after all."""


class DispensationSet(PublicFact, tag="dispensation_set", frozen=True, kw_only=True):
    game: Public[str]
    club: Public[ClubId]
    granted: Public[bool]


class Particulars(Record, frozen=True, kw_only=True):
    """Some of what a league knows of a player."""

    name: Public[str | None] = None
    position: Public[str | None] = None
    card: Public[Json] = {}
    counters: Public[dict[str, int]] = {}
    hidden: Json = {}


class PlayerAmended(PublicFact, tag="player_amended", frozen=True, kw_only=True):
    club: Public[ClubId]
    player: Public[PlayerId]
    before: Public[Particulars]
    after: Public[Particulars]


class Link(Record, frozen=True, kw_only=True):
    """A club's link to its nation."""

    club: Public[ClubId]
    nation: Public[ClubId]
    in_line: Public[int | None] = None
    """Its place, from 0, among those who are in line to run the nation."""
    swapped_in: Public[int | None] = None


class LinksChanged(PublicFact, tag="links_changed", frozen=True, kw_only=True):
    season: Public[int]
    before: Public[tuple[Link, Link]]
    after: Public[tuple[Link, Link]]


class LeftStanding(PublicFact, tag="left_standing", frozen=True, kw_only=True):
    """Later games were played on the strength of something, so the ruling cannot change it."""

    what: Public[Literal["tie", "entrants"]]
    competition: Public[str]
    phase: Public[str] = ""
    club: Public[ClubId | None] = None
    """The club that stays through from a tie."""


FACTS = (
    EntryCancelled,
    EntryRestored,
    AbsenceCorrected,
    StatisticsChanged,
    PlayerReturned,
    FixtureChanged,
    ReplaySet,
    GameReplaced,
    SeasonExtended,
    DispensationSet,
    PlayerAmended,
    LinksChanged,
    LeftStanding,
)
