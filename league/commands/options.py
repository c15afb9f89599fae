"""Changing a league's options."""

from collections.abc import Mapping

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_of
from rules.competition.standings import TableRules
from rules.core.events import Json
from rules.core.options import declared, option_name, resolve
from rules.season import inputs
from rules.season.options import option_groups


class OptionsSet(Struct, frozen=True):
    """The options that changed, with their new values."""

    now: Json
    next_season: Json


def set_options(
    viewer: Viewer, given: Mapping[str, object], *, at_once: bool = False
) -> OptionsSet:
    """Change options. Once dice have been rolled in a season, the change waits for the next.

    Points and tie-breaks never wait, since they alter no game.
    """
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        league, groups = desk.league, option_groups(desk.sport)
        planned = league.options | league.next_options
        named = {option_name(typed) for typed in given}
        wanted = {
            name: value for name, value in resolve(groups, given, planned).items() if name in named
        }
        waits = league.season.has_rolled and not at_once
        prompt = declared([TableRules]).keys() if waits else named
        now = {
            name: value
            for name, value in wanted.items()
            if name in prompt and not value == league.options[name] == planned[name]
        }
        later = {
            name: value
            for name, value in wanted.items()
            if name not in prompt and value != planned[name]
        }
        for changes, immediate in ((now, True), (later, False)):
            if changes:
                desk.enter(inputs.OptionsChanged(by=by, changes=changes, at_once=immediate))
    return OptionsSet(now, later)
