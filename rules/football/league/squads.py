"""New players: a club's founding squad (rule 23.6), and those who come from a squad file."""

from bisect import bisect_left
from decimal import ROUND_HALF_UP, Decimal

from rules.core.events import Json
from rules.football.league.careers import RULE, Career, roll_career, roll_founding_peak, roll_peak
from rules.football.league.counters import CAPS, GAMES, STAMINA
from rules.football.league.laws import laws_of
from rules.football.league.names import roll_name, spelling
from rules.football.league.options import for_division
from rules.football.positions import Position
from rules.football.sheet import NSL
from rules.season.facts import PlayerJoined
from rules.season.inputs import Recruit
from rules.season.office import Office
from rules.season.state import Club

_FOUNDING_SQUAD: dict[int, tuple[Position, ...]] = {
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

_DISCIPLINE_BANDS = (40, 70, 87, 96, 100)
"""The highest d100 for each rating. Most players are well behaved."""


def found_squad(office: Office, club: Club) -> None:
    league = office.league
    options = laws_of(league).options
    lowest_peak = for_division(options.founding_peak, club.division)
    taken = {spelling(player.name) for player in league.players.values()}
    for age, positions in _FOUNDING_SQUAD.items():
        for position in positions:
            who = league.players_made + 1
            name = roll_name(office, taken, who=who)
            taken.add(spelling(name))
            peak = roll_founding_peak(office, lowest_peak, who=who)
            career = roll_career(office, position, peak, freak_one_in=options.freak_one_in, who=who)
            recruit = Recruit(club=club.id, name=name, values={"position": position})
            _join(office, recruit, age, career, rule="23.6")


def sign(office: Office, recruit: Recruit) -> None:
    """Add a player whose cells have been checked against `PLAYER_COLUMNS`."""
    given = recruit.values
    who = office.league.players_made + 1
    age = given.get("age") or 20 + office.roll("age", sides=10, who=who, rule=RULE)
    career = roll_career(
        office,
        given["position"],
        roll_peak(office, who=who),
        freak_one_in=laws_of(office.league).options.freak_one_in,
        who=who,
    )
    career = career.through(age, _playable(given["nsl"]), given["position"])
    _join(office, recruit, age, career, rule="")


def _playable(nsl: str) -> Decimal:
    """A spreadsheet's formula can give more decimal places than a team sheet holds."""
    rounded = Decimal(nsl).quantize(Decimal(1).scaleb(-NSL.places), ROUND_HALF_UP)
    return rounded.normalize()


def _join(office: Office, recruit: Recruit, age: int, career: Career, *, rule: str) -> None:
    given = recruit.values
    who = office.league.players_made + 1
    ratings = _ratings(office, given, who)
    nation = NATIONS[office.roll("nation", sides=len(NATIONS), who=who, rule="5.4") - 1]
    # A league's state is loaded for every command, and one text loads faster than 21.
    curve = " ".join(f"{nsl:f}" for nsl in career.curve)
    fresh = {STAMINA: laws_of(office.league).options.max_stamina, GAMES: 0, CAPS: 0}
    office.note(
        PlayerJoined(
            player=who,
            club=recruit.club,
            name=recruit.name,
            position=given["position"],
            card={"age": age, "nsl": f"{career.nsl_at(age):f}", "nation": nation},
            hidden=ratings | {"freak": career.freak, "curve": curve},
            counters={counter: given.get(counter, value) for counter, value in fresh.items()},
            rule=rule,
        )
    )


def _ratings(office: Office, given: Json, who: int) -> Json:
    ratings = {
        quality: given.get(quality) or office.roll(quality, sides=5, who=who, rule=RULE)
        for quality in ("leadership", "determination", "ethic")
    }
    ratings["discipline"] = given.get("discipline") or 1 + bisect_left(
        _DISCIPLINE_BANDS, office.roll("discipline", sides=100, who=who, rule=RULE)
    )
    return ratings
