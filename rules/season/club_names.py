"""Finding the club that a person means."""

from collections.abc import Mapping

from rules.core.errors import NotFound, suggestion
from rules.core.events import ClubId
from rules.season.names import name_key


def match_club(
    names: Mapping[ClubId, str], typed: str, aliases: Mapping[str, ClubId] = {}
) -> ClubId:
    """Return the club that has that slug, name or alias, whatever its case and spacing."""
    if typed in names:
        return typed
    key = name_key(typed)
    known = [*names.items(), *((club, each) for each, club in aliases.items() if club in names)]
    by_name = (club for club, name in known if name_key(name) == key)
    if club := next(by_name, key if key in names else None):
        return club
    longer = [name for name in names.values() if key and key in name_key(name)]
    hint = (
        f' Did you mean "{longer[0]}"?' if len(longer) == 1 else suggestion(typed, names.values())
    )
    raise NotFound("no_such_club", f'The league has no club "{typed}".{hint}')
