"""The whole league, with its people and its timetable."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from rules.core.errors import NotFound, suggestion
from rules.core.events import ClubId, Json, PlayerId
from rules.season.aliases import Aliases
from rules.season.business.state import Business
from rules.season.club_names import match_club
from rules.season.state.clubs import Club
from rules.season.state.disputes import OpenDispute
from rules.season.state.fixtures import Fixture
from rules.season.state.modifiers import LOAN, Modifier
from rules.season.state.players import NATION, POOL, Player
from rules.season.state.questions import OpenQuestion
from rules.season.state.seasons import Season

Section: TypeAlias = Literal["options", "charts", "house_awards"]
"""The fields of a league that hold the rules which a commissioner can change."""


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
    questions_until: str | None = None
    """No question falls due before this, in ISO 8601."""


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
    rehearsal: bool = False
    """Whether it is only a trial of moving in. It then sends no notices."""
    aliases: Aliases = field(default_factory=Aliases)
    steps_rolled: int = 0
    house_awards: Json = {}
    """By key, each award that it has added, or None for one that it has retired."""
    pending: dict[int, dict[Section, Json]] = {}
    """The values that wait for the next season, by change. No two changes hold the same name."""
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
    modifiers: dict[int, Modifier] = {}
    """The lasting effects that are in force, by entry, oldest first."""
    counters: dict[str, int] = {}
    """The sport's running figures. One that is left out is 0."""
    members: dict[int, Member] = {}
    """Everyone who has ever had a role, by number."""
    openings: dict[int, int] = {}
    """The event that opened each season."""
    turn: int = 0
    """Counts the times that orders have opened. A turn has one deadline."""
    questions: dict[int, OpenQuestion] = {}
    """Those that its own steps have asked and that are still open, oldest first."""
    disputes: dict[int, OpenDispute] = {}
    """Those that are still open, by number."""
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

    @property
    def next_options(self) -> Json:
        return self.waiting("options")

    @property
    def next_charts(self) -> dict[str, str]:
        return self.waiting("charts")

    def in_effect(self, section: Section) -> Json:
        values: Json = getattr(self, section)
        return values

    def waiting(self, section: Section) -> Json:
        changes = (sections.get(section, {}) for sections in self.pending.values())
        return {name: value for values in changes for name, value in values.items()}

    def planned(self, section: Section) -> Json:
        """Return the values that the next season will open with."""
        return self.in_effect(section) | self.waiting(section)

    def amend(self, section: Section, values: Json) -> None:
        """It makes a new dict, since readers keep the old one."""
        setattr(self, section, self.in_effect(section) | values)

    def member_clubs(self) -> list[Club]:
        return [club for club in self.clubs.values() if club.is_member]

    def club(self, club: ClubId) -> Club:
        """Return a club that is really in the league, or refuse."""
        if club not in self.clubs:
            hint = suggestion(club, (each.name for each in self.clubs.values()))
            raise NotFound("no_such_club", f'{self.name} has no club "{club}".{hint}')
        found = self.clubs[club]
        if not found.is_member:
            why = "has withdrawn" if found.withdrawn else f"is a {found.kind}"
            raise NotFound("no_such_club", f"{found.name} {why}, and is no club of {self.name}.")
        return found

    def club_name(self, club: ClubId) -> str:
        """For a refusal, which may be about a club that the league does not have."""
        return self.clubs[club].name if club in self.clubs else f'"{club}"'

    def find_club(self, typed: str) -> ClubId:
        """Return the club that a person means by a name or a slug. It must not have withdrawn."""
        names = {club.id: club.name for club in self.clubs.values() if club.kind == "club"}
        return self.club(match_club(names, typed, self.aliases.clubs)).id

    def known_as(self, typed: str) -> str:
        """Return the name of the player who has that alias, or else the name as it is."""
        player = self.players.get(self.aliases.player(typed) or 0)
        return player.name if player else typed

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

    def own_squad(self, club: ClubId) -> list[Player]:
        """Return the players whom a club pays and who count towards its limits."""
        lent = self.lent()
        return [player for player in self.squad(club) if player.id not in lent]

    def lent(self) -> set[PlayerId | None]:
        return {loan.effect.player for loan in self.in_force(LOAN)}

    def in_force(self, kind: str) -> list[Modifier]:
        return [modifier for modifier in self.modifiers.values() if modifier.effect.kind == kind]

    def holder(self, modifier: Modifier) -> ClubId:
        """Return the club that an effect is with now."""
        player = modifier.effect.player
        return modifier.club if player is None else self.players[player].club

    def division(self, number: int) -> list[ClubId]:
        """Return the clubs of a division, with any that have withdrawn this season."""
        clubs = self.clubs.values()
        return [club.id for club in clubs if club.division == number and club.kind == "club"]


def step_id(league: str, number: int) -> str:
    return f"{league}.step.{number}"
