"""The other spellings by which a league's files may name its clubs and players."""

from collections.abc import Mapping

from msgspec import Struct

from rules.core.errors import NotFound, Refused, Suggester
from rules.core.events import ClubId, PlayerId
from rules.season.finder import Finder
from rules.season.names import name_key, name_problem


class Aliases(Struct, kw_only=True):
    """Each is filed under the `name_key` of its spelling."""

    clubs: dict[str, ClubId] = {}
    players: dict[str, PlayerId] = {}
    spellings: dict[str, str] = {}

    def player(self, typed: str) -> PlayerId | None:
        return self.players.get(name_key(typed))

    def add(self, spelling: str, meant: ClubId | PlayerId) -> None:
        """A spelling that is given again takes its new meaning."""
        key = name_key(spelling)
        self.clubs.pop(key, None)
        self.players.pop(key, None)
        self.spellings[key] = spelling
        if isinstance(meant, str):
            self.clubs[key] = meant
        else:
            self.players[key] = meant


class AliasReader:
    """Finds whom each new alias stands for."""

    def __init__(self, clubs: Mapping[ClubId, str], players: Finder) -> None:
        self._clubs, self._players = clubs, players
        self._by_name = {name_key(name): club for club, name in clubs.items()}
        self._suggest = Suggester([*clubs.values(), *players.names.values()])

    def meaning(self, spelling: str, meant: str) -> ClubId | PlayerId:
        """Return the club of that name, or else the player, or else the club of that slug."""
        self._check(spelling)
        key = name_key(meant)
        if key in self._by_name:
            return self._by_name[key]
        if self._players.meant(meant):
            return self._players.one(meant)
        if key in self._clubs:
            return key
        problem = f'There is no club or player "{meant}".{self._suggest(meant)}'
        raise NotFound("no_such_name", problem)

    def _check(self, spelling: str) -> None:
        if problem := name_problem(spelling):
            raise Refused("bad_alias", f"The alias cannot be used. {problem}")
        key = name_key(spelling)
        near = (self._players.names[each] for each in self._players.meant(spelling))
        if key in self._by_name or key in map(name_key, near):
            raise Refused("bad_alias", f'"{spelling}" is a name already, so it cannot be an alias.')
