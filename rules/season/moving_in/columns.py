"""What a sport adds to a league's workbook."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.columns import Column
from rules.core.events import ClubId, Json, PlayerId
from rules.season.office import Office
from rules.season.state import League, Player

Cells: TypeAlias = dict[str, int | str]
"""The filled cells of a row, by the keys of their columns."""

EffectKind: TypeAlias = Literal["club", "player", "players"]
"""Whom a lasting effect befalls."""

EXTRA = "extra"
"""The part of a week that follows those with names. A postponed game may be played then."""
YES, NO = "yes", "no"
_ANSWERS = dict.fromkeys((YES, "y", "true", "1", "x"), YES) | dict.fromkeys(
    (NO, "n", "false", "0"), NO
)


class Arrival(Struct, frozen=True, kw_only=True):
    """A player as he joins the league, with nothing left blank."""

    position: str
    card: Json
    hidden: Json = {}
    counters: dict[str, int] = {}


class SportColumns(ABC):
    """A sport's own columns, with how they are read and written."""

    players: Sequence[Column]
    """Besides a player's number, name and club. One of them is his `position`."""
    clubs: Sequence[Column] = ()
    """A club's counters, each under its own name."""
    settings: Sequence[Column] = ()
    """The league's counters, each under its own name."""
    rolled: Collection[str] = ()
    """The columns whose blanks the dice fill."""
    correctable: Collection[str] = ()
    """The ratings of a card that may be typed over. Such a card says where each came from."""
    naming_clubs: Collection[str] = ()
    """Those of a player's columns that hold a club."""
    discipline: Mapping[str, str | None] = {}
    """Those that hold disciplinary points, each with the competition that counts its own."""
    private_stats: Sequence[Column] = ()
    rounds: Mapping[str, int] = {}
    """The names of a week's rounds, if they have any."""
    marks: Sequence[str] = ()
    """What its awards need to know of how a club played a game."""
    nations: Sequence[str] = ()
    effects: Mapping[str, EffectKind] = {}
    """The kinds of lasting effect that its leagues can have."""
    changeable: Collection[str] = ()
    """The ratings that those can change."""

    def part_of_week(self, number: int) -> int | str:
        """Return a round of a week as a workbook shows it."""
        names = (name for name, each in self.rounds.items() if each == number)
        return next(names, EXTRA) if self.rounds else number

    def problems(self, given: Cells) -> Iterable[tuple[str, str]]:
        """Yield each cell of a player's row that does not go with the others, and why."""
        return ()

    @abstractmethod
    def arrive(self, office: Office, who: PlayerId, club: ClubId, given: Cells) -> Arrival:
        """Make a player of his row, rolling or defaulting whatever is blank."""

    @abstractmethod
    def cells(self, league: League, player: Player) -> Cells:
        """Return the row from which `arrive` would make this player."""

    def usual_settings(self, league: League) -> Mapping[str, int]:
        """Return the league's counters for a workbook that has none. The players have joined."""
        return {}

    @abstractmethod
    def stock(self, office: Office, club: ClubId) -> None:
        """Give players to a club that the workbook left without any."""

    @abstractmethod
    def draw_season(self, office: Office) -> None:
        """Draw the fixtures and plan the competitions as a new season does, and nothing else."""

    def open_week(self, office: Office) -> None:  # noqa: B027
        """Supply whatever the week in hand needs and the workbook did not give."""


def whole(
    key: str,
    least: int,
    most: int,
    about: str,
    *aliases: str,
    title: str = "",
    needed: bool = False,
) -> Column:
    return Column(
        key=key,
        title=title,
        aliases=aliases,
        kind="whole",
        least=least,
        most=most,
        about=about,
        required=needed,
    )


def one_of(key: str, values: Iterable[str], about: str, *, needed: bool = False) -> Column:
    return Column(key=key, choices={each: each for each in values}, about=about, required=needed)


def yes_or_no(key: str, about: str) -> Column:
    return Column(key=key, choices=_ANSWERS, about=about)


def answer(value: object) -> str:
    return YES if value else NO
