"""Finding the sports that are installed, through the `commish.rulebooks` entry point."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from rules.core.errors import NotFound, suggestion
from rules.season.revisions import no_such_revision
from rules.season.sport import Sport

_GROUP = "commish.rulebooks"


def installed() -> list[str]:
    return sorted(entry_points(group=_GROUP).names)


@cache
def revisions(name: str) -> Mapping[int, Sport]:
    """Return every revision of one sport's rules, by number."""
    names = installed()
    if name not in names:
        hint = suggestion(name, names) or f" Choose from: {', '.join(names)}."
        raise NotFound("no_such_sport", f'There is no rulebook called "{name}".{hint}')
    return {sport.revision: sport for sport in entry_points(group=_GROUP)[name].load()}


def rulebook(name: str, revision: int | None = None) -> Sport:
    """Return one revision of a sport's rules, by default the newest."""
    known = revisions(name)
    if revision is None:
        return known[max(known)]
    if revision not in known:
        raise no_such_revision(name, revision)
    return known[revision]


def rulebook_or_default(name: str | None) -> Sport:
    """Return the sport of that name, or with no name the one that offers itself."""
    if name is not None:
        return rulebook(name)
    sports = [rulebook(each) for each in installed()]
    return next((sport for sport in sports if sport.is_default), sports[0])
