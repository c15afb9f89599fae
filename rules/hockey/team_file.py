"""Team files: one side of an exhibition as JSON, with players named instead of numbered."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, TypeVar

from rules.core.codec import as_json
from rules.core.documents import parse_team
from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json, PlayerId
from rules.core.forms import Form, read, within
from rules.core.game import Seat
from rules.core.rulebook import TeamFile
from rules.hockey.cards import GoalieCard, Group, SkaterCard
from rules.hockey.orders import Orders, order_faults
from rules.hockey.sheet import Goalie, SeasonNumbers, Skater, TeamSheet, sheet_faults
from rules.season.names import name_problem

Card = TypeVar("Card", SkaterCard, GoalieCard)

_PLAYER_FIELDS = (
    *("lines", "pairs", "power_play", "penalty_kill"),
    *("goalie", "backup", "extra_attacker", "shootout"),
)
_LATER_FIELDS = ("third_period", "overtime")
_DEEPEST_LIST = 2


class _Outline(Form, frozen=True, kw_only=True):
    club: str
    skaters: tuple[dict[str, Any], ...]
    goalies: tuple[dict[str, Any], ...]
    orders: dict[str, Any] = {}
    season: dict[str, Any] | None = None


def seat_teams(files: Sequence[TeamFile]) -> tuple[Seat, ...]:
    """Read the home and away files, or raise `Refused` with every fault in both."""
    if len(files) != 2:
        raise Refused("bad_team_files", f"A hockey game needs 2 team files, not {len(files)}.")
    faults: dict[Fault, None] = {}
    seats = []
    for file, side, first_id in zip(files, ("home", "away"), (1, 101), strict=True):
        reader = _Reader(first_id)
        if team := reader.team(file.text):
            seats.append(Seat(club=side, name=team[0], sheet=as_json(team[1])))
        for fault in reader.faults:
            faults[Fault(f"{file.name}, {fault.place}".removesuffix(", "), fault.message)] = None
    if faults:
        raise Refused("bad_team_files", "The team files cannot be used.", faults)
    return tuple(seats)


def write_team(club: str, sheet: TeamSheet) -> str:
    """Return the text of a team file, one player to a line. Its orders must name only its players.

    Namesakes are told apart by a number after the name.
    """
    names: dict[PlayerId, str] = {}
    for player in sheet.players:
        spellings = (f"{player.name} ({n})" if n > 1 else player.name for n in count(1))
        names[player.id] = next(name for name in spellings if name not in names.values())

    def entries(players: Iterable[Skater | Goalie]) -> str:
        lines = (_dumps({"name": names[each.id]} | as_json(each.card)) for each in players)
        return "[\n    " + ",\n    ".join(lines) + "\n  ]"

    orders = with_players(as_json(sheet.orders), lambda player, _: names[player], "orders")
    order_lines = ",\n    ".join(f'"{key}": {_dumps(value)}' for key, value in orders.items())
    season = f'\n  "season": {_dumps(as_json(sheet.season))},' if sheet.season else ""
    return (
        f'{{\n  "club": {_dumps(club)},{season}\n  "skaters": {entries(sheet.skaters)},\n'
        f'  "goalies": {entries(sheet.goalies)},\n  "orders": {{\n    {order_lines}\n  }}\n}}\n'
    )


class _Reader:
    def __init__(self, first_id: PlayerId) -> None:
        self.faults: list[Fault] = []
        self._next_id = count(first_id)
        self._ids: dict[str, PlayerId] = {}
        self._groups: dict[PlayerId, Group] = {}
        self._names: dict[PlayerId, str] = {}
        self._unchecked: list[str] = []
        """Places in the orders whose player is unknown, or has a card that cannot be read."""

    def team(self, text: str) -> tuple[str, TeamSheet] | None:
        values = parse_team(text, self.faults)
        outline = None if self.faults else read(values, _Outline, "", self.faults)
        if outline is None:
            return None
        self._check_name(outline.club, "club")
        skaters = self._players(outline.skaters, SkaterCard, "skaters")
        goalies = self._players(outline.goalies, GoalieCard, "goalies")
        sheet = TeamSheet(
            skaters=tuple(
                Skater(id=number, name=name, card=card) for number, name, card in skaters
            ),
            goalies=tuple(
                Goalie(id=number, name=name, card=card) for number, name, card in goalies
            ),
            orders=self._orders(outline.orders),
            season=self._season(outline.season),
        )
        # A card that cannot be read would also be counted as a player too few.
        if len(sheet.players) == len(outline.skaters) + len(outline.goalies):
            self.faults += sheet_faults(sheet)
        return outline.club, sheet

    def _players(
        self, entries: Sequence[Json], kind: type[Card], field: str
    ) -> list[tuple[PlayerId, str, Card]]:
        players = []
        for index, entry in enumerate(entries):
            place, number = f"{field}[{index}]", next(self._next_id)
            name = entry.pop("name", "")
            if (
                self._check_name(name, f"{place}.name")
                and self._ids.setdefault(name, number) != number
            ):
                self.faults.append(Fault(f"{place}.name", f"{name} is on this team already."))
            if card := read(entry, kind, place, self.faults):
                self._groups[number], self._names[number] = card.group, name
                players.append((number, name, card))
        return players

    def _check_name(self, name: object, place: str) -> bool:
        problem = name_problem(name) if isinstance(name, str) else "It must be a name in quotes."
        if problem:
            self.faults.append(Fault(place, problem))
        return not problem

    def _orders(self, given: Json) -> Orders:
        orders = read(with_players(given, self._id_of, "orders"), Orders, "orders", self.faults)
        if orders is None:
            return Orders()
        faults = within("orders", order_faults(orders, self._groups, self._names))
        self.faults += (fault for fault in faults if fault.place not in self._unchecked)
        return orders

    def _season(self, given: Json | None) -> SeasonNumbers | None:
        return None if given is None else read(given, SeasonNumbers, "season", self.faults)

    def _id_of(self, name: object, place: str) -> PlayerId:
        if self._check_name(name, place) and name not in self._ids:
            hint = suggestion(str(name), self._ids)
            self.faults.append(Fault(place, f"{name} is not on this team.{hint}"))
        number = self._ids.get(str(name)) or next(self._next_id)
        if number not in self._groups:
            self._unchecked.append(place)
        return number


def with_players(
    orders: Mapping[str, Any], change: Callable[[Any, str], object], place: str
) -> Json:
    """Return orders with `change` applied to each player in them."""

    def each_player(value: object, at: str, depth: int) -> object:
        if isinstance(value, list) and depth < _DEEPEST_LIST:
            return [each_player(item, f"{at}[{n}]", depth + 1) for n, item in enumerate(value)]
        return value if value is None and not depth else change(value, at)

    changed = dict(orders)
    for field, value in orders.items():
        if field in _PLAYER_FIELDS:
            changed[field] = each_player(value, f"{place}.{field}", 0)
        elif field in _LATER_FIELDS and isinstance(value, dict) and place == "orders":
            changed[field] = with_players(value, change, f"{place}.{field}")
    return changed


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
