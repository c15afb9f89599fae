"""A league as it stands. Only `rules.season.fold` changes it."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from rules.core.errors import NotFound, suggestion
from rules.core.events import ClubId, Json, PlayerId
from rules.season.club_names import match_club

LEAGUE = "league"
"""The competition that the divisions' tables count."""

MISSED_WEEKS = "missed_weeks"
"""The counter of weeks in a row for which a club's present manager has sent no orders."""

AbsenceKind: TypeAlias = Literal["injury", "suspension"]

Stage: TypeAlias = Literal["scheduled", "open", "locked", "frozen", "played"]
"""A fixture's life. It is open from its commitment until its week's orders lock."""


class Absence(Struct, kw_only=True):
    """What is left of an injury or a suspension."""

    entry: int
    kind: AbsenceKind
    games_left: int


class Player(Struct, kw_only=True):
    id: PlayerId
    name: str
    club: ClubId
    position: str
    card: Json
    """The ratings that everyone sees."""
    hidden: Json
    """The ratings that no manager sees."""
    counters: dict[str, int]
    """The sport's running figures, such as stamina. One that is left out is 0."""
    absences: list[Absence] = []
    discipline: dict[int, int] = {}
    """Disciplinary points, by the entry that gave them."""

    @property
    def disciplinary_points(self) -> int:
        return sum(self.discipline.values())

    def games_out(self, kind: AbsenceKind) -> int:
        return sum(absence.games_left for absence in self.absences if absence.kind == kind)


class Club(Struct, kw_only=True):
    id: ClubId
    number: int
    name: str
    division: int
    """Counted from 1, the top."""
    balance: int = 0
    squad: list[PlayerId] = []
    """In number order."""
    placeholders: tuple[PlayerId, ...] = ()
    """The players that the dice made for it, until it first plays."""
    counters: dict[str, int] = {}
    """The sport's running figures, such as morale. One that is left out is 0."""
    managed: bool = False
    """Whether a person runs it. Only then can it miss its orders."""
    last_orders: str | None = None
    standing_seal: str | None = None
    """The salted hash of the orders that stand in for any that its manager fails to send."""


class Fixture(Struct, kw_only=True):
    game: str
    """The id of the game that counts for it."""
    competition: str
    division: int | None
    week: int
    round: int
    """Its place in the week. A round's games are played together, after the round before."""
    home: ClubId
    away: ClubId
    date: str | None = None
    """The day on which a reported game was played."""
    stage: Stage = "scheduled"
    commitment: str | None = None
    seals: dict[ClubId, str] = {}
    """The salted hash of each club's latest orders, until they are revealed."""
    orders: dict[ClubId, str] = {}
    """Each club's orders, from when they are revealed until the game is played."""
    dispensations: list[ClubId] = []
    """The clubs that are excused from fielding a competitive side."""
    score: tuple[int, ...] | None = None
    shootout: tuple[int, ...] | None = None
    reported: bool = False
    closed_by: int | None = None
    """The event of the league's stream that holds the game's head hash."""

    @property
    def clubs(self) -> tuple[ClubId, ClubId]:
        return self.home, self.away

    def opponent(self, club: ClubId) -> ClubId:
        return self.away if club == self.home else self.home


class Tally(Struct, kw_only=True):
    """One player's season for one club in one competition."""

    name: str
    games: int = 0
    stats: dict[str, int] = {}
    private: dict[str, int] = {}


class Season(Struct, kw_only=True):
    number: int
    drawn: bool = False
    """False if its fixtures come from reported results, and not from a draw."""
    week: int = 1
    weeks: int = 1
    locked: bool = False
    """Whether this week's orders have closed."""
    ended: bool = False
    fixtures: dict[str, Fixture] = {}
    """By game id, in the order that they were drawn."""
    adjustments: dict[ClubId, int] = {}
    """Points added to or taken from each club."""
    places: dict[int, list[ClubId]] = {}
    """Each division's latest published table, best first."""
    tallies: dict[str, dict[ClubId, dict[PlayerId, Tally]]] = {}
    """By competition, club and player. A club's borrowed players share the number 0."""

    def this_week(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures.values() if fixture.week == self.week]

    def frozen(self) -> list[Fixture]:
        """Return the fixtures whose games are being played."""
        return [fixture for fixture in self.fixtures.values() if fixture.stage == "frozen"]


class Member(Struct, kw_only=True):
    """A person in a league. The log knows only his number and his roles."""

    number: int
    commissioner: bool = False
    auditor: bool = False
    club: ClubId | None = None
    """The club that he manages."""
    books_open: bool = False
    """Whether he has chosen, in front of everyone, to see hidden ratings while managing a club."""


class Timetable(Struct, kw_only=True):
    """When orders close. The rules never read a clock, so they only keep this for others."""

    schedule: str | None = None
    """Such as "Fridays 20:00 Africa/Johannesburg". Without one, the commissioner advances."""
    play_early: bool = False
    uses_beacon: bool = False
    paused: str | None = None
    """Why the league is paused, if it is."""
    deadline: str | None = None
    """When this turn's orders close, in ISO 8601."""
    beacon_round: str | None = None
    """The public random value, still to come, that this turn's dice keys will include."""
    beacon_value: str | None = None


class League(Struct, kw_only=True):
    slug: str
    name: str
    rulebook: str
    revision: int
    time_zone: str
    public: bool
    predictable: bool
    options: Json
    charts: dict[str, str]
    divisions: tuple[str, ...]
    """Their names, from the top."""
    step_commitment: str
    """The hash of the secret that the next step to roll dice will use."""
    steps_rolled: int = 0
    next_options: Json = {}
    """Changes that wait for the next season."""
    clubs: dict[ClubId, Club] = {}
    """In number order."""
    players: dict[PlayerId, Player] = {}
    """Those who are at a club now, in number order."""
    players_made: int = 0
    members: dict[int, Member] = {}
    """Everyone who has ever had a role, by number."""
    turn: int = 0
    """Counts the times that orders have opened. A turn has one deadline."""
    timetable: Timetable = field(default_factory=Timetable)
    season: Season = field(default_factory=lambda: Season(number=0, ended=True))
    """Season 0 is the time before the first season opens."""

    @property
    def next_step(self) -> str:
        """The id of the next step that rolls dice."""
        return step_id(self.slug, self.steps_rolled + 1)

    def club(self, club: ClubId) -> Club:
        if club not in self.clubs:
            hint = suggestion(club, self.clubs)
            raise NotFound("no_such_club", f'{self.name} has no club "{club}".{hint}')
        return self.clubs[club]

    def find_club(self, typed: str) -> ClubId:
        """Return the club that a person means by a name or a slug."""
        return match_club({club.id: club.name for club in self.clubs.values()}, typed)

    def fixture(self, game: str) -> Fixture:
        if game not in self.season.fixtures:
            raise NotFound("no_such_game", f'This season of {self.name} has no game "{game}".')
        return self.season.fixtures[game]

    def member(self, number: int) -> Member:
        if number not in self.members:
            raise NotFound("no_such_member", f"{self.name} has no member {number}.")
        return self.members[number]

    def manager(self, club: ClubId) -> Member | None:
        return next((member for member in self.members.values() if member.club == club), None)

    def squad(self, club: ClubId) -> list[Player]:
        return [self.players[player] for player in self.clubs[club].squad]

    def division(self, number: int) -> list[ClubId]:
        return [club.id for club in self.clubs.values() if club.division == number]


def game_id(league: str, season: int, number: int) -> str:
    """A slug has no dots, so no game can share its id with a league or another league's game."""
    return f"{league}.{season}.{number}"


def game_number(game: str) -> int:
    """Return a game's place among its season's fixtures."""
    return int(game.rpartition(".")[2])


def step_id(league: str, number: int) -> str:
    return f"{league}.step.{number}"
