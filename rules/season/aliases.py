"""The other spellings by which a league's files may name its clubs and players."""

from collections.abc import Mapping

from msgspec import Struct

from rules.core.errors import NotFound, Refused, suggestion
from rules.core.events import ClubId, PlayerId
from rules.season.club_names import match_club
from rules.season.finder import Finder
from rules.season.names import name_key, name_problem


class Aliases(Struct, kw_only=True):
    """By the spelling, as it was first given."""

    clubs: dict[str, ClubId] = {}
    players: dict[str, PlayerId] = {}

    def player(self, typed: str) -> PlayerId | None:
        key = name_key(typed)
        return next((who for each, who in self.players.items() if name_key(each) == key), None)

    def add(self, more: "Aliases") -> None:
        """A spelling that is given again takes its new meaning."""
        given = set(map(name_key, (*more.clubs, *more.players)))
        self.clubs = {k: v for k, v in self.clubs.items() if name_key(k) not in given} | more.clubs
        kept = {k: v for k, v in self.players.items() if name_key(k) not in given}
        self.players = kept | more.players


def split_alias(spelling: str, meant: str, clubs: Mapping[ClubId, str], players: Finder) -> Aliases:
    """Return one alias, of the club that is meant or else of the player. Raises `Refused`."""
    if problem := name_problem(spelling):
        raise Refused("bad_alias", f"The alias cannot be used. {problem}")
    near = (players.names[each] for each in players.meant(spelling))
    if name_key(spelling) in map(name_key, (*clubs.values(), *near)):
        raise Refused("bad_alias", f'"{spelling}" is a name already, so it cannot be an alias.')
    if players.meant(meant) and name_key(meant) not in map(name_key, clubs.values()):
        return Aliases(players={spelling: players.one(meant)})
    try:
        return Aliases(clubs={spelling: match_club(clubs, meant)})
    except NotFound as refusal:
        names = [*clubs.values(), *players.names.values()]
        problem = f'There is no club or player "{meant}".{suggestion(meant, names)}'
        raise NotFound("no_such_name", problem) from refusal
