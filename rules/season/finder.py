"""Finding a player as people name him: by number, by name or by surname alone."""

from collections.abc import Mapping
from functools import cached_property

from rules.core.errors import Fault, NotFound, Refused, suggestion
from rules.core.events import ClubId, PlayerId
from rules.season.names import LONGEST_NAME, name_key

_MOST_LISTED = 10
_LONGEST_NUMBER = 9


class Finder:
    """Looks among the players of `owner`. Their `clubs` help a reader to tell namesakes apart."""

    def __init__(
        self,
        names: Mapping[PlayerId, str],
        owner: str,
        clubs: Mapping[PlayerId, ClubId] | None = None,
    ) -> None:
        self.names, self._owner, self._clubs = names, owner, clubs or {}

    @cached_property
    def _words(self) -> dict[PlayerId, str]:
        return {player: _words(name) for player, name in sorted(self.names.items())}

    def one(self, typed: int | str) -> PlayerId:
        """Return the one player who is meant, or raise `Refused`."""
        if isinstance(typed, int) and typed in self.names:
            return typed
        found = self.meant(str(typed))
        shown = "".join(each if each.isprintable() else "?" for each in str(typed)[:LONGEST_NAME])
        if not found:
            hint = suggestion(shown, self.names.values())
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
        if exactly := sorted(player for player, name in self.names.items() if name == typed):
            return exactly
        wanted, everyone = _words(typed), self._words.items()
        letters = wanted.replace(" ", "")
        return [player for player, name in everyone if name.replace(" ", "") == letters] or [
            player for player, name in everyone if _is_short_for(wanted, name)
        ]

    def _in_full(self, player: PlayerId) -> str:
        club = self._clubs.get(player)
        return f'"{self.names[player]} #{player}"' + (f" ({club})" if club else "")


def _words(name: str) -> str:
    return name_key(name.replace(".", " ").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def _is_short_for(typed: str, name: str) -> bool:
    """Whether it is the surname, alone or after an initial."""
    initial, _, surname = typed.partition(" ")
    return name.endswith(f" {typed}") or (initial == name[:1] and name.endswith(f" {surname}"))
