"""Invented players. The dice give each a season of statistics, and the card maker does the rest."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from rules.core.charts import Charts
from rules.core.events import ClubId
from rules.core.table import Table
from rules.hockey.cardmaker.constants import read_constants
from rules.hockey.cardmaker.maker import make_cards
from rules.hockey.cardmaker.statistics import GoalieLine, SkaterLine
from rules.hockey.cards import Group, Position
from rules.hockey.league.cards import sets
from rules.hockey.league.cards.names import roll_name
from rules.hockey.league.laws import FIRST_SEASON, LAST_SEASON, laws_of
from rules.hockey.league.options import DraftOptions
from rules.hockey.league.players import headcount
from rules.season.counters import count
from rules.season.office import Office
from rules.season.state import POOL, Club

RULE = "house invention"

_GAMES = 82
_FORWARD_POSITIONS: tuple[Position, ...] = ("LW", "C", "RW")
_TEMPERS = (12, 18, 22, 26, 30, 34, 40, 48, 60, 80, 110, 170)
"""Penalty minutes in a full season, by a d12."""
_BIRTHPLACES = (
    *("Canada", "USA", "Sweden", "Canada", "Russia", "USA", "Canada", "Czechia"),
    *("Canada", "Finland", "USA", "Sweden", "Canada", "Russia", "Slovakia", "Canada", "Germany"),
)
"""Dealt out in turn, as positions are. A summit series calls players up by them."""
_IN_THE_POOL = 3
"""The players for each team who are left over when all rosters are full."""


class _Habits(NamedTuple):
    """A full season of the least gifted, and what each step of a gift from 0 to 100 adds."""

    shots: int
    more_shots: int
    assists: int
    more_assists: int
    goals_per_mille: int


_FORWARD = _Habits(shots=75, more_shots=280, assists=8, more_assists=60, goals_per_mille=105)
_DEFENSEMAN = _Habits(shots=55, more_shots=170, assists=8, more_assists=46, goals_per_mille=52)


def stock_league(office: Office) -> None:
    """Bring the league up to strength, and add those who will replace this season's retirees.

    The newcomers wait in the pool all season, so that managers can rank them for the draft.
    """
    league = office.league
    season, clubs = league.season.number, len(league.member_clubs())
    wanted = Counter(
        {g: n * clubs for g, n in _shares(laws_of(league).draft, _IN_THE_POOL).items()}
    )
    if missing := wanted - headcount(league.players.values()):
        _invent(office, missing, POOL, first_season=season)
    staying = (each for each in league.players.values() if count(each, LAST_SEASON) != season)
    if missing := wanted - headcount(staying):
        _invent(office, missing, POOL, first_season=season + 1)


def invent_roster(office: Office, club: Club) -> None:
    _invent(office, _shares(laws_of(office.league).draft, 0), club.id, first_season=None)


def _shares(options: DraftOptions, extra: int) -> dict[Group, int]:
    """Divide a roster and some more. Of its spares, one is a goalie and a third play defense."""
    shares = options.minimums
    spare = options.max_players + extra - sum(shares.values())
    goalies = min(spare, 1)
    defensemen = (spare - goalies + 1) // 3
    shares["goalie"] += goalies
    shares["defenseman"] += defensemen
    shares["forward"] += spare - goalies - defensemen
    return shares


def _invent(
    office: Office, wanted: Mapping[Group, int], club: ClubId, *, first_season: int | None
) -> None:
    """With no `first_season`, they play from now on and for as long as the league's cards do."""
    league = office.league
    names = {player.name for player in league.players.values()}

    def name() -> str:
        names.add(rolled := roll_name(office, names, rule=RULE))
        return rolled

    positions: list[Position] = [_FORWARD_POSITIONS[n % 3] for n in range(wanted["forward"])]
    positions += ["D"] * wanted["defenseman"]
    skaters = [_skater(office, name(), position) for position in positions]
    goalies = [_goalie(office, name()) for _ in range(wanted["goalie"])]
    cards = make_cards(skaters, goalies, read_constants(Charts(league.charts)))
    for made in sets.all_of(cards):
        counters = {} if first_season is None else _career(office, first_season)
        born = _BIRTHPLACES[league.players_made % len(_BIRTHPLACES)]
        sets.enter_card(office, made, club, counters, {sets.COUNTRY: born})


def _career(office: Office, first_season: int) -> dict[str, int]:
    """Those who play at once are in mid-career, so they take the lower of two rolls."""
    rookie = first_season > office.league.season.number
    sides = laws_of(office.league).draft.longest_career
    seasons = min(office.roll("career", sides=sides, rule=RULE) for _ in range(2 - rookie))
    last = {LAST_SEASON: first_season + seasons - 1}
    return {FIRST_SEASON: first_season} | last if rookie else last


def _skater(table: Table, name: str, position: Position) -> SkaterLine:
    """Stars are rare: a gift is the product of two d10, and each skill then varies around it."""
    habits = _DEFENSEMAN if position == "D" else _FORWARD
    gift = _die(table, "gift", 10) * _die(table, "gift", 10)
    games = _GAMES + 1 - _die(table, "games_missed", 6) * _die(table, "games_missed", 4)

    def varied(purpose: str, usual: int) -> int:
        return usual * (59 + _die(table, purpose, 81)) // 100

    def in_his_games(full_season: int) -> int:
        return (full_season * games + _GAMES // 2) // _GAMES

    shots = in_his_games(varied("shots", habits.shots + habits.more_shots * gift // 100))
    goals = (shots * varied("finish", habits.goals_per_mille) + 500) // 1000
    return SkaterLine(
        name=name,
        team="",
        position=position,
        games=games,
        goals=goals,
        assists=in_his_games(varied("assists", habits.assists + habits.more_assists * gift // 100)),
        shots=shots,
        plus_minus=_die(table, "plus_minus", 20) + _die(table, "plus_minus", 20) - 21,
        penalty_minutes=in_his_games(_TEMPERS[_die(table, "temper", len(_TEMPERS)) - 1]),
        power_play_goals=goals * gift // 200,
        short_handed_goals=min(goals, max(0, _die(table, "short_handed", 12) - 10)),
    )


def _goalie(table: Table, name: str) -> GoalieLine:
    """The better he is, the more he played."""
    gift = _die(table, "gift", 20) + _die(table, "gift", 20)
    games = 5 + gift + _die(table, "games", 20)
    shots = 30 * games
    return GoalieLine(
        name=name,
        team="",
        games=games,
        minutes=60 * games,
        shots_against=shots,
        goals_against=shots * (111 - gift) // 1000,
    )


def _die(table: Table, purpose: str, sides: int) -> int:
    return table.roll(purpose, sides=sides, rule=RULE)
