"""A league's players as hockey sees them: their groups, their worth, and finding one by name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec.structs import replace

from rules.core.errors import Fault, Refused
from rules.core.events import Json
from rules.core.forms import faults_in
from rules.hockey.cards import GoalieCard, Group, SkaterCard
from rules.hockey.league.laws import FIRST_SEASON
from rules.season.counters import count
from rules.season.finder import Finder
from rules.season.state import League, Player

GOALIE = "G"
"""The position of a goalie. A skater's is on his card."""

PLURALS: Mapping[Group, str] = {
    "forward": "forwards",
    "defenseman": "defensemen",
    "goalie": "goalies",
}
_GROUPS: Mapping[str, Group] = {GOALIE: "goalie", "D": "defenseman"}
_FULL_SEASON, _HALF_SEASON = 82, 41


def group_at(position: str) -> Group:
    return _GROUPS.get(position, "forward")


def headcount(players: Iterable[Player]) -> Counter[Group]:
    return Counter(group_at(player.position) for player in players)


def is_waiting(league: League, player: Player) -> bool:
    return count(player, FIRST_SEASON) > league.season.number


def draft_value(player: Player) -> Fraction:
    card = player.card
    if player.position == GOALIE:
        return Fraction(3 * (120 - card["leak"]))
    points = (card["goals"] + card["assists"]) * _FULL_SEASON
    return Fraction(points, max(card["games"], _HALF_SEASON)) + 5 * int(card["defense"])


def best_first(players: Iterable[Player]) -> list[Player]:
    """Of two who are worth the same, the one with the lower number comes first."""
    return sorted(players, key=lambda player: (-draft_value(player), player.id))


def finder_of(players: Iterable[Player], owner: str) -> Finder:
    return Finder({player.id: player.name for player in players}, owner)


def corrected_player(league: League, player: Player, given: Json) -> Player:
    """Rosters and orders count on a player's group, so he stays in it."""
    is_goalie, position = player.position == GOALIE, given.get("position", player.position)
    # One of the grades for passing is "0".
    typed = {key: str(value) if key == "passing" else value for key, value in given.items()}
    card = player.card | typed
    if is_goalie:
        card.pop("position", None)
    faults = faults_in(card, GoalieCard if is_goalie else SkaterCard, "")
    if group_at(str(position)) != (group := group_at(player.position)):
        faults = [Fault("position", f"He must stay among the {PLURALS[group]}.")]
    if faults:
        raise Refused("bad_ratings", f"{player.name} cannot be corrected like that.", faults)
    return replace(player, position=position, card=card)
