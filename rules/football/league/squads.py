"""New players: those whom the dice make (rule 23.6), and those who come from a squad file."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from typing import TypeAlias, cast

from msgspec.structs import asdict

from rules.core.events import ClubId, Json, PlayerId
from rules.core.table import Table
from rules.football.business.assistants import extra_stamina
from rules.football.business.options import terms_of
from rules.football.league.careers import (
    AGES,
    RULE,
    Career,
    roll_career,
    roll_founding_peak,
    roll_peak,
)
from rules.football.league.counters import CAPS, GAMES, STAMINA
from rules.football.league.laws import laws_of
from rules.football.league.names import names_taken, namesakes, roll_name, spelling
from rules.football.league.options import for_division
from rules.football.positions import Position
from rules.football.sheet import NSL
from rules.season.business.orders import instructions, keep_instructions
from rules.season.facts import CommissionerAlerted, PlayerJoined
from rules.season.inputs import Recruit
from rules.season.moving_in.columns import YES, Arrival, answer
from rules.season.office import Office
from rules.season.squad_files import PlainSquads
from rules.season.state import POOL, Club, League, Player

_USUAL_POSITIONS: dict[int, tuple[Position, ...]] = {
    18: ("MF", "CB"),
    19: ("S", "FB"),
    20: ("WH",),
    21: ("AM",),
    22: ("CB", "W"),
    23: ("CM", "FB"),
    24: ("GK", "DS"),
    25: ("S", "CF"),
    26: ("CB",),
    27: ("MF",),
    28: ("GK",),
    29: ("FB",),
    30: ("DM",),
    31: ("AS", "CM"),
}
FOUNDING_SQUAD = tuple((age, each) for age, usual in _USUAL_POSITIONS.items() for each in usual)
"""Each player's age and usual position, youngest first."""

FOUNDING_POSITIONS = "founding_positions"
"""The topic of the instructions in which a manager names other positions for them."""

PeakRoll: TypeAlias = Callable[..., int]
"""Rolls the peak of the player `who`."""

NATIONS = (
    "South Africa",
    "Argentina",
    "Australia",
    "Brazil",
    "England",
    "Germany",
    "Holland",
    "Italy",
    "New Zealand",
    "Nigeria",
)

CURVE = tuple(f"nsl_at_{age}" for age in AGES)
"""The columns in which a workbook gives a career."""
_DISCIPLINE_BANDS = (40, 70, 87, 96, 100)
"""The highest d100 for each rating. Most players are well behaved."""


class Nursery:
    """Makes players whose names are new to the league."""

    def __init__(self, office: Office) -> None:
        self._office = office
        self._taken = names_taken(office.league)
        self._freak_one_in = laws_of(office.league).options.freak_one_in

    @property
    def next_number(self) -> PlayerId:
        return self._office.league.players_made + 1

    def make(
        self, club: ClubId, position: Position, age: int, peak: PeakRoll, *, rule: str
    ) -> Player:
        office, who = self._office, self.next_number
        name = roll_name(office, self._taken, who=who)
        self._taken.add(spelling(name))
        career = roll_career(
            office, position, peak(who=who), freak_one_in=self._freak_one_in, who=who
        )
        recruit = Recruit(club=club, name=name, values={"position": position})
        arrival = _arrival(office, who, club, recruit.values, age, career)
        _join(office, recruit, arrival, rule=rule)
        return office.league.players[who]


def found_squad(office: Office, club: Club) -> None:
    """Make a club's first squad, in the positions that its manager named, if he did."""
    lowest = for_division(laws_of(office.league).options.founding_peak, club.division)
    named = cast(tuple[Position, ...], instructions(office.league, club.id, FOUNDING_POSITIONS))
    nursery, peak = Nursery(office), partial(roll_founding_peak, office, lowest)
    for place, (age, usual) in enumerate(FOUNDING_SQUAD):
        nursery.make(club.id, named[place] if named else usual, age, peak, rule="23.6")
    keep_instructions(office, club.id, FOUNDING_POSITIONS, (), rule="23.6")


def stand_in_ratings(player: Player) -> Json:
    """Return the middle of what the dice give a new player, and a career that stays as it is."""
    curve = " ".join([player.card["nsl"]] * len(AGES))
    middling = {"leadership": 3, "determination": 3, "ethic": 3, "discipline": 2}
    return middling | {"freak": False, "curve": curve}


def guess_ratings(table: Table, player: Player) -> Json:
    """Roll his qualities as a new player's are rolled."""
    return player.hidden | _ratings(table, {}, player.id)


def roll_age(table: Table, *, who: PlayerId) -> int:
    """Roll the age of a player who is in his twenties, or just out of them."""
    return 20 + table.roll("age", sides=10, who=who, rule=RULE)


def sign(office: Office, recruit: Recruit) -> None:
    """Add a player whose cells have been checked against `PLAYER_COLUMNS`."""
    who = office.league.players_made + 1
    _join(office, recruit, arrive(office, who, recruit.club, recruit.values), rule="")


class FootballSquads(PlainSquads, frozen=True, kw_only=True):
    def sign(self, office: Office, recruits: Sequence[Recruit]) -> None:
        """Real squads do share names, so a file is not refused for it."""
        before = office.league.players_made
        super().sign(office, recruits)
        for player, first in list(namesakes(office.league)):
            if player.id > before:
                club = office.league.clubs[player.club]
                message = (
                    f"{player.name} of {club.name} has the initials and surname of {first.name}"
                    f" (player {first.id}), who had them first. Rename player {player.id}."
                )
                office.note(CommissionerAlerted(club=club.id, message=message, rule="7.2"))


def playable(nsl: str) -> Decimal:
    """A spreadsheet's formula can give more decimal places than a team sheet holds."""
    rounded = Decimal(nsl).quantize(Decimal(1).scaleb(-NSL.places), ROUND_HALF_UP)
    return rounded.normalize()


def arrive(office: Office, who: PlayerId, club: ClubId, given: Json) -> Arrival:
    """Make a player of a row of a file, rolling whatever it leaves out."""
    age = given.get("age") or roll_age(office, who=who)
    career = _given_career(given) or roll_career(
        office,
        given["position"],
        roll_peak(office, who=who),
        freak_one_in=laws_of(office.league).options.freak_one_in,
        who=who,
    ).through(age, playable(given["nsl"]), given["position"])
    years = zip(CURVE, career.curve, strict=True)
    curve = tuple(playable(given[key]) if key in given else nsl for key, nsl in years)
    career = Career(freak=given.get("freak", answer(career.freak)) == YES, curve=curve)
    return _arrival(office, who, club, given, age, career)


def _given_career(given: Json) -> Career | None:
    if not all(key in given for key in CURVE):
        return None
    curve = tuple(playable(given[key]) for key in CURVE)
    return Career(freak=max(curve) > 10, curve=curve)


def _arrival(
    office: Office, who: PlayerId, club: ClubId, given: Json, age: int, career: Career
) -> Arrival:
    ratings = _ratings(office, given, who)
    nation = (
        given.get("nation")
        or NATIONS[office.roll("nation", sides=len(NATIONS), who=who, rule="5.4") - 1]
    )
    nsl = playable(given["nsl"]) if "nsl" in given else career.nsl_at(age)
    # A league's state is loaded for every command, and one text loads faster than 21.
    curve = " ".join(f"{each:f}" for each in career.curve)
    fresh = {STAMINA: _full_stamina(office.league, club), GAMES: 0, CAPS: 0}
    return Arrival(
        position=given["position"],
        card={"age": age, "nsl": f"{nsl:f}", "nation": nation},
        hidden=ratings | {"freak": career.freak, "curve": curve},
        counters={counter: given.get(counter, value) for counter, value in fresh.items()},
    )


def _join(office: Office, recruit: Recruit, arrival: Arrival, *, rule: str) -> None:
    who = office.league.players_made + 1
    office.note(
        PlayerJoined(player=who, club=recruit.club, name=recruit.name, rule=rule, **asdict(arrival))
    )


def _full_stamina(league: League, club: ClubId) -> int:
    trained = 0 if club == POOL else extra_stamina(league.clubs[club], terms_of(league))
    return laws_of(league).options.max_stamina + trained


def _ratings(table: Table, given: Json, who: int) -> Json:
    ratings = {
        quality: given.get(quality) or table.roll(quality, sides=5, who=who, rule=RULE)
        for quality in ("leadership", "determination", "ethic")
    }
    ratings["discipline"] = given.get("discipline") or 1 + bisect_left(
        _DISCIPLINE_BANDS, table.roll("discipline", sides=100, who=who, rule=RULE)
    )
    return ratings
