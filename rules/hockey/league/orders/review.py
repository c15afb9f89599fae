"""Drafting a team's orders, and checking those that its manager sends."""

from collections.abc import Iterator, Mapping
from itertools import count as count_from
from typing import Any

import msgspec

from rules.core.codec import as_json
from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, Json, PlayerId
from rules.core.forms import faults_in
from rules.hockey.league.dressing import full_sheet
from rules.hockey.league.laws import STARTS_IN_A_ROW, is_play_off, laws_of
from rules.hockey.league.orders.keeping import RULE, orders_held
from rules.hockey.league.players import GOALIE, finder_of, group_at
from rules.hockey.orders import Orders, order_faults
from rules.hockey.team_file import with_players
from rules.season.counters import count
from rules.season.sport import Caution, Review
from rules.season.state import Fixture, League, Player
from rules.zchart.cautions import feud_cautions
from rules.zchart.effects import Sidelines

_UNITS = ("lines", "pairs", "power_play", "penalty_kill")


def draft_orders(league: League, fixture: Fixture, club: ClubId) -> Json:
    """Return the orders that hold, with the lines and units as they would be today.

    Goalies who are not named stay so, or the same one would start every night.
    """
    held = as_json(orders_held(league, club))
    today = as_json(full_sheet(league, club, play_off=is_play_off(fixture)).orders)
    shown = [*_UNITS, *(field for field in ("third_period", "overtime") if held[field])]
    orders = held | {field: today[field] for field in shown}
    roster = league.clubs[club].squad
    orders["shootout"] = held["shootout"] and [each for each in held["shootout"] if each in roster]
    # No orders can name a call-up, or a player who has gone.
    unknown = {_top(place) for place, player in _named(orders).items() if player not in roster}
    return orders | dict.fromkeys(unknown)


def review_orders(league: League, club: ClubId, orders: Json) -> Review:
    roster = league.squad(club)
    finder = finder_of(roster, league.clubs[club].name)
    faults: list[Fault] = []
    unfound = count_from(-1, -1)
    numbered = with_players(
        orders, lambda typed, place: finder.find(typed, place, faults) or next(unfound), "orders"
    )
    faults = [Fault(fault.place.removeprefix("orders."), fault.message) for fault in faults]
    misshapen = faults_in(numbered, Orders, "")
    unreadable = {_top(fault.place) for fault in misshapen}
    sound = {
        field: value
        for field, value in numbered.items()
        if field in Orders.__struct_fields__ and field not in unreadable
    }
    read = msgspec.convert(sound, Orders)
    reported = {fault.place for fault in faults}
    groups = {player.id: group_at(player.position) for player in roster}
    misplaced = order_faults(read, groups, finder.names)
    faults += (fault for fault in (*misshapen, *misplaced) if fault.place not in reported)
    if faults:
        raise Refused("bad_orders", "The orders cannot be accepted.", faults)
    accepted = as_json(read)
    return Review(orders=accepted, warnings=tuple(_cautions(league, read, _named(accepted))))


def _cautions(league: League, orders: Orders, named: dict[str, PlayerId]) -> Iterator[Caution]:
    """Warn once of each player, where he is first named."""
    first_places = {player: place for place, player in reversed(named.items())}
    for place, number in named.items():
        doubt = first_places[number] == place and _doubt(league, orders, league.players[number])
        if doubt:
            yield Caution(code=doubt[0], field=place, message=doubt[1], rule=RULE)
    yield from feud_cautions(league, first_places)


def _doubt(league: League, orders: Orders, player: Player) -> tuple[str, str] | None:
    options = laws_of(league).league
    if player.absences:
        games = max(player.games_out("injury"), player.games_out("suspension"))
        out = f"{player.name} is out for {games} more of the team's games."
        return "unavailable", f"{out} Until he is back, another player takes his place."
    if away := Sidelines(league).away(player):
        return "unavailable", f"{player.name} {away}. Another player takes his place."
    if player.position == GOALIE:
        tiring = count(player, STARTS_IN_A_ROW) + options.rounds_per_week > options.starts_in_a_row
        if player.id == orders.goalie and tiring and not league.season.tables_final:
            return "tired", (
                f"After {options.starts_in_a_row} starts in a row, {options.tired_leak} is added to"
                f" the leak of {player.name}. He has had {count(player, STARTS_IN_A_ROW)}."
            )
        return None
    units = orders.pairs if player.position == "D" else orders.lines
    if units and all(player.id not in unit for unit in units):
        return "not_dressed", f"{player.name} is on no line or pair, so he may not dress."
    return None


def _named(orders: Mapping[str, Any]) -> dict[str, PlayerId]:
    """Return the player in each place."""
    named: dict[str, PlayerId] = {}
    with_players(
        orders,
        lambda player, place: named.setdefault(place.removeprefix("orders."), player),
        "orders",
    )
    return named


def _top(place: str) -> str:
    return place.replace("[", ".").partition(".")[0]
