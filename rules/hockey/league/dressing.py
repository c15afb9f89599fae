"""Who dresses for a game, who starts in goal, and who is called up."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count as count_from

import msgspec
from msgspec.structs import replace

from rules.core.codec import as_json
from rules.core.events import ClubId, Json, PlayerId
from rules.hockey.cards import Group
from rules.hockey.league.laws import (
    REAL_GAMES,
    SEASON_NUMBERS,
    STARTS_IN_A_ROW,
    is_play_off,
    is_replay,
    laws_of,
)
from rules.hockey.league.orders.keeping import keep_orders, orders_for, orders_held
from rules.hockey.league.players import GOALIE, group_at
from rules.hockey.league.z_effects import z_context
from rules.hockey.lineup import fill_orders
from rules.hockey.orders import Orders
from rules.hockey.outcome import STARTS
from rules.hockey.sheet import DEFENSEMEN, FORWARDS, GOALIES, SeasonNumbers, TeamSheet
from rules.hockey.team_file import write_team
from rules.season.counters import count
from rules.season.office import Office
from rules.season.sport import LineUps
from rules.season.state import Fixture, League, Player
from rules.zchart.effects import Sidelines

DRESSED: Mapping[Group, int] = {"forward": FORWARDS, "defenseman": DEFENSEMEN, "goalie": GOALIES}
_SIDE = sum(DRESSED.values())


def line_up(office: Office, fixture: Fixture) -> LineUps:
    league = office.league
    play_off = is_play_off(fixture)
    for club in fixture.clubs:
        keep_orders(office, fixture, club)
    sheets = tuple(
        Dresser(league, club, orders_for(league, fixture, club), play_off=play_off).sheet(seat)
        for seat, club in enumerate(fixture.clubs)
    )
    return LineUps(
        sheets=sheets, context=_occasion(league, play_off) | z_context(league, fixture, sheets)
    )


def full_sheet(league: League, club: ClubId, *, play_off: bool = False) -> TeamSheet:
    """Return the team as it would dress today, with every place in its orders filled."""
    return _filled(Dresser(league, club, orders_held(league, club), play_off=play_off))


def sheet_for(league: League, fixture: Fixture, club: ClubId) -> TeamSheet:
    """Return the same for a game whose orders have closed."""
    orders = orders_for(league, fixture, club)
    return _filled(Dresser(league, club, orders, play_off=is_play_off(fixture)))


def fit_players(league: League, club: ClubId, *, chart: bool = True) -> list[Player]:
    out = Sidelines(league, chart=chart)
    return [each for each in league.squad(club) if not (out.absences(each) or out.away(each))]


def _filled(dresser: "Dresser") -> TeamSheet:
    sheet = msgspec.convert(dresser.sheet(0), TeamSheet)
    return replace(sheet, orders=fill_orders(sheet))


def write_team_file(league: League, club: ClubId) -> str:
    season = SeasonNumbers(**_occasion(league, play_off=False))
    return write_team(league.club(club).name, replace(full_sheet(league, club), season=season))


def _occasion(league: League, play_off: bool) -> Json:
    """An option overrides the card set's number. Invented cards have none, and play as usual."""
    numbers = {
        name: league.counters.get(name)
        if league.options.get(name) is None
        else league.options[name]
        for name in SEASON_NUMBERS
    }
    given = {name: number for name, number in numbers.items() if number is not None}
    return given | ({"winner_needed": True} if play_off else {})


class Dresser:
    """Picks one team for one game. It rolls no dice."""

    def __init__(self, league: League, club: ClubId, orders: Orders, *, play_off: bool) -> None:
        self._orders, self._options = orders, laws_of(league).league
        self._play_off = play_off
        self._real_games = league.counters[REAL_GAMES] if is_replay(league) else 0
        self._roster, self._fit = league.squad(club), fit_players(league, club)
        self._tallies = [clubs[club] for clubs in league.season.tallies.values() if club in clubs]
        self._game = 1 + sum(
            tally.stats.get(STARTS, 0) for tallies in self._tallies for tally in tallies.values()
        )
        """Which of the team's games this is."""

    def sheet(self, seat: int) -> Json:
        """Return a `TeamSheet` as the log holds it."""
        fit = self._fit
        call_ups = count_from(-1 - seat * _SIDE, -1)
        skaters = [
            entry
            for group in ("forward", "defenseman")
            for entry in self._entries(self._skaters(fit, group), group, call_ups)
        ]
        in_goal = self._goalies([player for player in fit if player.position == GOALIE])
        goalies = self._entries(in_goal, "goalie", call_ups)
        for player, entry in zip(in_goal, goalies, strict=False):
            if self._is_tired(player):
                entry["tired_leak"] = self._options.tired_leak
        orders = replace(self._orders, goalie=goalies[0]["id"], backup=goalies[1]["id"])
        return {"skaters": skaters, "goalies": goalies, "orders": as_json(orders)}

    def _skaters(self, fit: Sequence[Player], group: Group) -> list[Player]:
        """Those in the lines or pairs come first. Without any, those named elsewhere do."""
        orders = self._orders
        later = [each for each in (orders.third_period, orders.overtime) if each]
        units = (orders.lines if group == "forward" else orders.pairs) or (
            *(unit for each in later for unit in (*(each.lines or ()), *(each.pairs or ()))),
            *(orders.power_play or ()),
            *(orders.penalty_kill or ()),
            (orders.extra_attacker,),
        )
        named = {player for unit in units for player in unit}
        ranked = sorted(
            (player for player in fit if group_at(player.position) == group),
            key=lambda each: (each.id not in named, -self._games_owed(each), -each.card["toi"]),
        )
        return sorted(ranked[: DRESSED[group]], key=lambda player: player.id)

    def _games_owed(self, player: Player) -> int:
        """Return how far he is behind his real share in a replay, times the real season's games."""
        if not self._real_games:
            return 0
        played = sum(tallies[player.id].games for tallies in self._tallies if player.id in tallies)
        return int(player.card["games"]) * self._game - played * self._real_games

    def _goalies(self, fit: Sequence[Player]) -> list[Player]:
        """Return the starter, then the backup. The backup starts for a starter who is out."""
        orders = self._orders
        minutes = sum(each.card["minutes"] for each in self._roster if each.position == GOALIE)
        ranked = sorted(
            fit,
            key=lambda each: (
                self._is_tired(each),
                self._starts(each) * minutes - each.card["minutes"] * self._game,
            ),
        )
        if orders.goalie is None:
            # A named backup gives the others a night off only if all of them are tired.
            starter = sorted(ranked, key=lambda g: (self._is_tired(g), g.id == orders.backup))[:1]
            wanted = [*(each.id for each in starter), orders.backup]
        else:
            wanted = [orders.goalie, orders.backup]
        ranked.sort(key=lambda each: wanted.index(each.id) if each.id in wanted else len(wanted))
        return ranked[:GOALIES]

    def _starts(self, goalie: Player) -> int:
        his = (tallies[goalie.id] for tallies in self._tallies if goalie.id in tallies)
        return sum(tally.stats.get(STARTS, 0) for tally in his)

    def _is_tired(self, goalie: Player) -> bool:
        starts = count(goalie, STARTS_IN_A_ROW)
        return starts >= self._options.starts_in_a_row and not self._play_off

    def _entries(
        self, players: Sequence[Player], group: Group, call_ups: Iterator[PlayerId]
    ) -> list[Json]:
        entries = [{"id": each.id, "name": each.name, "card": dict(each.card)} for each in players]
        while len(entries) < DRESSED[group]:
            number, card = next(call_ups), self._options.call_up_card(group)
            entries.append({"id": number, "name": f"Call-up {-number}", "card": card})
        return entries
