"""Finding the club that a person means."""

from collections.abc import Mapping

from rules.core.errors import NotFound, suggestion
from rules.core.events import ClubId
from rules.season.names import name_key


def match_club(
    names: Mapping[ClubId, str], typed: str, aliases: Mapping[str, ClubId] = {}
) -> ClubId:
    """Return the club that has that slug, name or alias, whatever its case and spacing.

    `aliases` are by their `name_key`.
    """
    if typed in names:
        return typed
    key = name_key(typed)
    by_name = (club for club, name in names.items() if name_key(name) == key)
    by_alias_or_slug = (club for club in (aliases.get(key), key) if club in names)
    if club := next(by_name, None) or next(by_alias_or_slug, None):
        return club
    longer = [name for name in names.values() if key and key in name_key(name)]
    hint = (
        f' Did you mean "{longer[0]}"?' if len(longer) == 1 else suggestion(typed, names.values())
    )
    raise NotFound("no_such_club", f'The league has no club "{typed}".{hint}')
