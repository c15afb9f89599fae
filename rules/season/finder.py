"""Finding a player as people name him: by number, by name or by surname alone."""

from collections.abc import Callable, Mapping
from functools import cached_property

from rules.core.errors import Fault, NotFound, Refused, Suggester
from rules.core.events import PlayerId
from rules.season.names import LONGEST_NAME, name_key

_MOST_LISTED = 10
_LONGEST_NUMBER = 9


class Finder:
    """Looks among the players of `owner`. Their `clubs`, by name, tell namesakes apart."""

    def __init__(
        self,
        names: Mapping[PlayerId, str],
        owner: str,
        clubs: Mapping[PlayerId, str] | None = None,
    ) -> None:
        self.names, self._owner, self._clubs = names, owner, clubs or {}

    @cached_property
    def _suggest(self) -> Suggester:
        return Suggester(list(self.names.values()))

    @cached_property
    def _by_name(self) -> dict[str, list[PlayerId]]:
        return self._index(str)

    @cached_property
    def _by_letters(self) -> dict[str, list[PlayerId]]:
        return self._index(_letters)

    @cached_property
    def _by_last_word(self) -> dict[str, list[PlayerId]]:
        return self._index(_last_word)

    def _index(self, key: Callable[[str], str]) -> dict[str, list[PlayerId]]:
        index: dict[str, list[PlayerId]] = {}
        for player, name in sorted(self.names.items()):
            index.setdefault(key(name), []).append(player)
        return index

    def one(self, typed: int | str) -> PlayerId:
        """Return the one player who is meant, or raise `Refused`."""
        if isinstance(typed, int) and typed in self.names:
            return typed
        found = self.meant(str(typed))
        shown = "".join(each if each.isprintable() else "?" for each in str(typed)[:LONGEST_NAME])
        if not found:
            hint = self._suggest(shown)
            raise NotFound("no_such_player", f'{self._owner} has no player "{shown}".{hint}')
        if found[1:]:
            ways = " or ".join(map(self._in_full, found[:_MOST_LISTED]))
            raise Refused("several_players", f'"{shown}" fits {len(found)} players. Write {ways}.')
        return found[0]

    def find(self, typed: object, place: str, faults: list[Fault]) -> PlayerId | None:
        """Return the one player who is meant, or add to `faults` why there is none."""
        if isinstance(typed, bool) or not isinstance(typed, int | str):
            faults.append(Fault(place, "It must be a player's number or name."))
            return None
        try:
            return self.one(typed)
        except Refused as refusal:
            faults.append(Fault(place, refusal.message))
            return None

    def meant(self, typed: str) -> list[PlayerId]:
        """A number that comes with a name, as in "Nadeau #17", must be that of such a player."""
        name, _, digits = typed.strip().rpartition("#")
        if not (digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER):
            return self._named(typed)
        player = int(digits)
        return [player] if player in (self._named(name) if name else self.names) else []

    def _named(self, typed: str) -> list[PlayerId]:
        if found := self._by_name.get(typed) or self._by_letters.get(_letters(typed)):
            return list(found)
        wanted, near = _words(typed), self._by_last_word.get(_last_word(typed), ())
        return [player for player in near if _is_short_for(wanted, _words(self.names[player]))]

    def _in_full(self, player: PlayerId) -> str:
        club = self._clubs.get(player)
        return f'"{self.names[player]} #{player}"' + (f" ({club})" if club else "")


def _words(name: str) -> str:
    return name_key(name.replace(".", " ").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def _letters(name: str) -> str:
    return _words(name).replace(" ", "")


def _last_word(name: str) -> str:
    return _words(name).rpartition(" ")[2]


def _is_short_for(typed: str, name: str) -> bool:
    """Whether it is the surname, alone or after an initial."""
    initial, _, surname = typed.partition(" ")
    return name.endswith(f" {typed}") or (initial == name[:1] and name.endswith(f" {surname}"))
