"""How a sport turns a commissioner's files into players."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Protocol

from msgspec import Struct

from rules.core.columns import Column, Layout
from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, PlayerId
from rules.season.facts import PlayerLeft
from rules.season.inputs import Recruit
from rules.season.names import name_key
from rules.season.office import Office
from rules.season.state import League

_WHO = (
    Column(key="club", aliases=("team", "club name", "team name"), kind="name", required=True),
    Column(key="name", aliases=("player", "player name", "full name"), kind="name", required=True),
    Column(key="division", aliases=("div",), kind="name"),
)


class FileRow(Struct, frozen=True, kw_only=True):
    place: str
    layout: str
    values: dict[str, int | str]
    """The filled cells that could be read, by key. Any other has its fault already."""


class SquadRow(Struct, frozen=True, kw_only=True):
    place: str
    club: str
    division: str | None
    """As it was typed: a name or a number."""
    conference: str | None = None
    name: str
    values: dict[str, int | str]
    """What the sport needs to sign him."""


class Squads(Struct, frozen=True):
    rows: list[SquadRow]
    """The players that could be read. Use them only if there is no fault."""
    faults: list[Fault]
    notes: list[str]


class SquadFiles(Protocol):
    @property
    def layouts(self) -> Sequence[Layout]:
        """The kinds of file. One is read as the first whose required columns it has."""

    def gather(self, rows: Sequence[FileRow]) -> Squads:
        """Make players of the rows of all the files."""

    def club_of(self, league: League, typed: str) -> ClubId:
        """Return where a player goes whose row names that club, or raise `NotFound`."""

    def sign(self, office: Office, recruits: Sequence[Recruit]) -> None:
        """Add the players, or raise `Refused` with every fault."""

    def remarks(
        self, league: League, recruits: Sequence[Recruit], before: Collection[PlayerId]
    ) -> Iterator[str]:
        """Say what came of an import into a league that had the players `before`."""


class PlainSquads(Struct, frozen=True, kw_only=True):
    """Files with a row for each player, in which his ratings are given."""

    columns: Sequence[Column]
    """Besides the club, its division and the player's name."""
    side_size: int
    """How many players a club needs for one game."""
    sign_one: Callable[[Office, Recruit], None]
    """Rolls what the row left out."""

    @property
    def layouts(self) -> Sequence[Layout]:
        return [Layout("squads", (*_WHO, *self.columns))]

    def gather(self, rows: Sequence[FileRow]) -> Squads:
        """A player with a bad rating is kept, so that faults in his name and club are found too."""
        players = [
            SquadRow(
                place=row.place,
                club=str(values.pop("club")),
                division=str(values.pop("division", "")) or None,
                name=str(values.pop("name")),
                values=values,
            )
            for row in rows
            if {"club", "name"} <= (values := dict(row.values)).keys()
        ]
        return Squads(players, [*_namesakes(players), *_split_clubs(players)], [])

    def club_of(self, league: League, typed: str) -> ClubId:
        return league.find_club(typed)

    def sign(self, office: Office, recruits: Sequence[Recruit]) -> None:
        """A whole side replaces the squad that the dice made, if it has not played."""
        league = office.league
        for club, count in Counter(recruit.club for recruit in recruits).items():
            if count >= self.side_size:
                placeholders = league.club(club).placeholders
                for player in [each for each in league.club(club).squad if each in placeholders]:
                    office.note(
                        PlayerLeft(player=player, club=club, reason="Replaced by an import")
                    )
        _refuse_twins(league, recruits)
        # A row that lacks one of these has its fault already, and will undo the whole import.
        required = {column.key for column in self.columns if column.required}
        for recruit in recruits:
            if required <= recruit.values.keys():
                self.sign_one(office, recruit)

    def remarks(
        self, league: League, recruits: Sequence[Recruit], before: Collection[PlayerId]
    ) -> Iterator[str]:
        if replaced := sum(player not in league.players for player in before):
            yield f"The imported players take the place of {replaced:,} that the dice had made."
        for slug in dict.fromkeys(recruit.club for recruit in recruits):
            club, needed = league.clubs[slug], self.side_size
            if (size := len(club.squad)) < needed:
                yield f"{club.name} has {size} of the {needed} players that a side needs."


def _refuse_twins(league: League, recruits: Sequence[Recruit]) -> None:
    known = {(player.club, name_key(player.name)) for player in league.players.values()}
    faults = [
        Fault(recruit.place, f"{league.club(recruit.club).name} already has {recruit.name}.")
        for recruit in recruits
        if (recruit.club, name_key(recruit.name)) in known
    ]
    if faults:
        raise Refused("bad_rows", "Some of the players are in the league already.", faults)


def _namesakes(rows: Sequence[SquadRow]) -> Iterator[Fault]:
    seen: dict[tuple[str, str], SquadRow] = {}
    for row in rows:
        first = seen.setdefault((name_key(row.club), name_key(row.name)), row)
        if first is not row:
            yield Fault(
                row.place,
                f"{row.club} already has {first.name}, at {first.place}. "
                "Remove one row, or tell two players apart with an initial.",
            )


def _split_clubs(rows: Sequence[SquadRow]) -> Iterator[Fault]:
    """Report the first row of each division that a club is in after its first."""
    clubs: dict[str, dict[str, SquadRow]] = {}
    for row in rows:
        if row.division:
            clubs.setdefault(name_key(row.club), {}).setdefault(name_key(row.division), row)
    for first, *others in (divisions.values() for divisions in clubs.values()):
        for row in others:
            yield Fault(
                row.place,
                f'{row.club} is in division "{row.division}" here, but in "{first.division}" at '
                f"{first.place}. A club plays in one division.",
            )
