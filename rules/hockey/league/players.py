"""A league's players as hockey sees them: their groups, their worth, and finding one by name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from rules.core.errors import Fault, suggestion
from rules.core.events import PlayerId
from rules.hockey.cards import Group
from rules.hockey.league.laws import FIRST_SEASON
from rules.season.counters import count
from rules.season.names import name_key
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


class Finder:
    """Finds players as people name them: by number, as "#17", by name or by surname alone."""

    def __init__(self, players: Iterable[Player], whose: str) -> None:
        self._whose = whose
        self._players = {player.id: player for player in players}
        self._by_name: dict[str, list[Player]] = {}
        for player in self._players.values():
            self._by_name.setdefault(_plain(player.name), []).append(player)

    def find(self, typed: object, place: str, faults: list[Fault]) -> PlayerId | None:
        """Return the player's number, or add to `faults` why there is none."""
        if isinstance(typed, bool) or not isinstance(typed, int | str):
            faults.append(Fault(place, "It must be a player's number or name."))
            return None
        found = self.meant(str(typed))
        if len(found) == 1:
            return found[0].id
        if found:
            ways = " or ".join(f'"{player.name} #{player.id}"' for player in found[:5])
            faults.append(Fault(place, f"More than one player fits. Write {ways}."))
        else:
            shown = repr(str(typed)[:80])[1:-1]
            hint = suggestion(shown, (player.name for player in self._players.values()))
            faults.append(Fault(place, f'{self._whose} has no player "{shown}".{hint}'))
        return None

    def meant(self, typed: str) -> list[Player]:
        """A number that comes with a name must be that of a player who has the name."""
        name, _, number = typed.strip().rpartition("#")
        if not (number.isascii() and number.isdigit() and len(number) < 10):
            return self._named(typed)
        player = self._players.get(int(number))
        return [player] if player and (not name or player in self._named(name)) else []

    def _named(self, typed: str) -> list[Player]:
        plain = _plain(typed)
        return self._by_name.get(plain) or [
            player
            for name, players in self._by_name.items()
            if plain and _is_short_for(plain, name)
            for player in players
        ]


def _plain(name: str) -> str:
    return name_key(name.replace(".", " ").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def _is_short_for(typed: str, name: str) -> bool:
    """Whether it is the surname, alone or after an initial."""
    initial, _, surname = typed.partition(" ")
    return name.endswith(f" {typed}") or (initial == name[:1] and name.endswith(f" {surname}"))
