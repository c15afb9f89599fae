"""A league as it stands. Only `rules.season.fold` changes it."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from rules.competition.standings import Result
from rules.core.errors import NotFound, suggestion
from rules.core.events import ClubId, Json, PlayerId
from rules.season.business.state import Business
from rules.season.club_names import match_club
from rules.season.competitions.state import Competition

LEAGUE = "league"
"""The competition that the divisions' tables count."""

POOL = ""
"""The club of a player who has none. He is in no squad."""

NATION = "nation"
"""The field of a player's card that names the nation which may pick him."""

MISSED_WEEKS = "missed_weeks"
"""The counter of weeks in a row for which a club's present manager has sent no orders."""

AbsenceKind: TypeAlias = Literal["injury", "suspension"]

ClubKind: TypeAlias = Literal["club", "guest", "nation"]
"""A guest visits for one competition. A nation has no players of its own, and borrows them."""

WithdrawalPolicy: TypeAlias = Literal["caretaker", "forfeit", "expunge"]

Stage: TypeAlias = Literal[
    "scheduled", "open", "locked", "frozen", "played", "awarded", "cancelled"
]
"""A fixture's life. It is open from its commitment until its turn's orders lock.

One that ends as awarded or cancelled never has a game.
"""


class Absence(Struct, kw_only=True):
    """What is left of an injury or a suspension."""

    entry: int
    kind: AbsenceKind
    games_left: int
    competition: str | None = None
    """The only one in which it holds and is served, for a ban that is not general."""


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
    explained_by: int | None = None
    """The event that says what his card was made from. It is too long to keep here."""
    absences: list[Absence] = []
    discipline: dict[int, int] = {}
    """Disciplinary points, by the entry that gave them."""
    separate_discipline: dict[str, dict[int, int]] = {}
    """The same for each competition that keeps its own count, which is never wiped."""

    @property
    def disciplinary_points(self) -> int:
        return sum(self.discipline.values())

    def games_out(self, kind: AbsenceKind, competition: str | None = None) -> int:
        """Return what is left of his general absences, or of those from one competition."""
        return sum(
            absence.games_left
            for absence in self.absences
            if absence.kind == kind and absence.competition == competition
        )


class Withdrawal(Struct, kw_only=True):
    policy: WithdrawalPolicy
    event: int
    """The fact that settled it."""


class Club(Struct, kw_only=True):
    id: ClubId
    number: int
    name: str
    division: int
    """Counted from 1, the top. A nation has 0, and a guest that of the clubs it is a match for."""
    kind: ClubKind = "club"
    withdrawn: Withdrawal | None = None
    """Set if it plays no more. It leaves when the next season opens."""
    linked: tuple[ClubId, ...] = ()
    """The clubs whose managers may come to run this nation."""
    selectors: tuple[ClubId, ...] = ()
    """Those that are in line for it now. See `League.run_by`."""
    balance: int = 0
    squad: list[PlayerId] = []
    """In number order."""
    placeholders: tuple[PlayerId, ...] = ()
    """The players that the dice made for it, until it first plays or lends any to a nation."""
    counters: dict[str, int] = {}
    """The sport's running figures, such as morale. One that is left out is 0."""
    managed: bool = False
    """Whether a person runs it. Only then can it miss its orders."""
    last_orders: str | None = None
    standing_seal: str | None = None
    """The salted hash of the orders that stand in for any that its manager fails to send."""

    @property
    def is_member(self) -> bool:
        """Whether it is really in the league: no guest or nation, and not withdrawn."""
        return self.kind == "club" and not self.withdrawn

    @property
    def is_expunged(self) -> bool:
        return self.withdrawn is not None and self.withdrawn.policy == "expunge"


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
    phase: str = ""
    """The part of a cup or play-off that it belongs to, such as its groups or its final."""
    neutral: bool = False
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
    missed: list[ClubId] = []
    """The clubs whose managers sent no orders for it."""
    forfeited: tuple[ClubId, ...] = ()
    score: tuple[int, ...] | None = None
    overtime: bool = False
    shootout: tuple[int, ...] | None = None
    reported: bool = False
    closed_by: int | None = None
    """The event of the league's stream that holds the game's head hash."""

    @property
    def clubs(self) -> tuple[ClubId, ClubId]:
        return self.home, self.away

    @property
    def is_over(self) -> bool:
        return self.stage in ("played", "awarded", "cancelled")

    @property
    def was_rolled(self) -> bool:
        """Whether it has been played here, so that players took the field."""
        return self.stage == "played" and not self.reported

    @property
    def result(self) -> Result | None:
        if not self.score:
            return None
        home, away = self.score
        nobody_came = len(self.forfeited) == 2
        return Result(self.home, self.away, home, away, self.overtime, self.shootout, nobody_came)

    def close(self, stage: Stage) -> None:
        self.stage, self.seals, self.orders = stage, {}, {}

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
    league_weeks: tuple[int, ...] = ()
    """The week of each league round. There are none in a season that was not drawn."""
    last_round: int | None = None
    """The last round of this turn, if the rest of the week has a deadline of its own."""
    locked: bool = False
    """Whether this turn's orders have closed."""
    tables_final: bool = False
    played_out: bool = False
    """Whether its last week is over."""
    approved: bool = False
    """Whether the commissioner has agreed to its ending."""
    ended: bool = False
    """Whether its results stand for good. The steps of its closing follow."""
    closing: tuple[str, ...] = ()
    """Those of the steps that are still to be taken."""
    moves: dict[ClubId, int] = {}
    """The new division of each club that goes up or down, from when the season has ended."""
    fixtures: dict[str, Fixture] = {}
    """By game id, in the order that they were drawn."""
    adjustments: dict[ClubId, int] = {}
    """Points added to or taken from each club."""
    places: dict[int, list[ClubId]] = {}
    """Each division's latest published table, best first."""
    overall: dict[ClubId, int] = {}
    """Each club's place in the whole league, if its divisions are equal."""
    last_places: dict[int, list[ClubId]] = {}
    """The same for the season before. Some of those clubs may have left."""
    lots: dict[ClubId, list[int]] = {}
    """The lots that each club has drawn for its place in a final table."""
    competitions: dict[str, Competition] = {}
    """All but the league, by id."""
    tallies: dict[str, dict[ClubId, dict[PlayerId, Tally]]] = {}
    """By competition, club and player. A club's borrowed players share the number 0."""

    @property
    def league_round(self) -> int | None:
        """The league round that this week holds, if any, counted from 1."""
        return self.league_weeks.index(self.week) + 1 if self.week in self.league_weeks else None

    @property
    def closed(self) -> bool:
        """Whether the next season may open."""
        return self.ended and not self.closing

    @property
    def has_rolled(self) -> bool:
        """Whether dice have been rolled for any of its games."""
        return any(
            fixture.stage in ("frozen", "played") and not fixture.reported
            for fixture in self.fixtures.values()
        )

    def this_week(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures.values() if fixture.week == self.week]

    def this_turn(self) -> list[Fixture]:
        """Return this week's fixtures, but for those that wait for a later deadline."""
        last = self.last_round
        return [fixture for fixture in self.this_week() if last is None or fixture.round <= last]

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
    next_charts: dict[str, str] = {}
    clubs: dict[ClubId, Club] = {}
    """In number order, with guests and nations. See `member_clubs`."""
    clubs_made: int = 0
    joining: dict[ClubId, str] = {}
    """The names of the clubs that will join when the next season opens."""
    leaving: list[ClubId] = []
    """The clubs that will leave then."""
    players: dict[PlayerId, Player] = {}
    """Those who are at a club now, in number order."""
    players_made: int = 0
    counters: dict[str, int] = {}
    """The sport's running figures. One that is left out is 0."""
    members: dict[int, Member] = {}
    """Everyone who has ever had a role, by number."""
    turn: int = 0
    """Counts the times that orders have opened. A turn has one deadline."""
    timetable: Timetable = field(default_factory=Timetable)
    business: Business = field(default_factory=Business)
    season: Season = field(default_factory=lambda: Season(number=0, ended=True))
    """Season 0 is the time before the first season opens."""

    @property
    def next_step(self) -> str:
        """The id of the next step that rolls dice."""
        return step_id(self.slug, self.steps_rolled + 1)

    @property
    def division_numbers(self) -> range:
        return range(1, len(self.divisions) + 1)

    def member_clubs(self) -> list[Club]:
        return [club for club in self.clubs.values() if club.is_member]

    def club(self, club: ClubId) -> Club:
        """Return a club that is really in the league, or refuse."""
        if club not in self.clubs:
            hint = suggestion(club, self.clubs)
            raise NotFound("no_such_club", f'{self.name} has no club "{club}".{hint}')
        found = self.clubs[club]
        if not found.is_member:
            why = "has withdrawn" if found.withdrawn else f"is a {found.kind}"
            raise NotFound("no_such_club", f"{found.name} {why}, and is no club of {self.name}.")
        return found

    def find_club(self, typed: str) -> ClubId:
        """Return the club that a person means by a name or a slug."""
        return match_club({club.id: club.name for club in self.member_clubs()}, typed)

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

    def run_by(self, club: ClubId) -> ClubId | None:
        """Return the club whose manager sends this side's orders now, if anyone does."""
        in_line = (club, *self.clubs[club].selectors)
        return next((each for each in in_line if self.clubs[each].managed), None)

    def squad(self, club: ClubId) -> list[Player]:
        """Return a club's players, or all whom a nation may pick, in number order."""
        side = self.clubs[club]
        if side.kind != "nation":
            return [self.players[player] for player in side.squad]
        return [
            player
            for player in self.players.values()
            if player.card.get(NATION) == side.name
            and player.club != POOL
            and self.clubs[player.club].is_member
        ]

    def division(self, number: int) -> list[ClubId]:
        """Return the clubs of a division, with any that have withdrawn this season."""
        clubs = self.clubs.values()
        return [club.id for club in clubs if club.division == number and club.kind == "club"]


def game_id(league: str, season: int, number: int) -> str:
    """A slug has no dots, so no game can share its id with a league or another league's game."""
    return f"{league}.{season}.{number}"


def game_number(game: str) -> int:
    """Return a game's place among its season's fixtures."""
    return int(game.rpartition(".")[2])


def step_id(league: str, number: int) -> str:
    return f"{league}.step.{number}"
