"""A commissioner's decisions about the season in hand."""

from collections.abc import Mapping

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_of
from rules.competition.standings import TableRules
from rules.core.events import Json, reference
from rules.core.options import declared, option_name, resolve
from rules.season import inputs
from rules.season.competitions.swaps import NationsSwapped
from rules.season.finder import Finder
from rules.season.options import option_groups
from rules.season.sanctions import FineRuled, SuspensionRuled


class Ruled(Struct, frozen=True):
    event: str
    """The ruling, as `STREAM#SEQ`."""
    club: str


class OptionsSet(Struct, frozen=True):
    """The options that changed, with their new values."""

    now: Json
    next_season: Json


def deduct_points(viewer: Viewer, club: str, points: int, reason: str) -> Ruled:
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        club = desk.league.find_club(club)
        seq = desk.enter(inputs.PointsDeducted(by=by, club=club, points=points, reason=reason))
    return Ruled(reference(viewer.league, seq), club)


def grant_dispensation(viewer: Viewer, game: str, club: str, reason: str) -> Ruled:
    """Excuse a club from fielding a competitive side in one game."""
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        club = desk.league.find_club(club)
        seq = desk.enter(inputs.DispensationGranted(by=by, game=game, club=club, reason=reason))
    return Ruled(reference(viewer.league, seq), club)


def fine_club(viewer: Viewer, club: str, amount: int, reason: str) -> Ruled:
    """Fine a club, or with a negative amount, give a fine back."""
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        club = desk.league.find_club(club)
        seq = desk.enter(FineRuled(by=by, club=club, amount=amount, reason=reason))
    return Ruled(reference(viewer.league, seq), club)


def suspend_player(viewer: Viewer, club: str, player: str, games: int, reason: str) -> Ruled:
    """Suspend a player, or with a negative number of games, lift that many."""
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        league = desk.league
        club = league.find_club(club)
        names = {each.id: each.name for each in league.squad(club)}
        who = Finder(names, league.clubs[club].name).one(player)
        seq = desk.enter(SuspensionRuled(by=by, club=club, player=who, games=games, reason=reason))
    return Ruled(reference(viewer.league, seq), club)


def swap_nations(viewer: Viewer, club: str, partner: str, reason: str) -> Ruled:
    """Link each of two clubs to the other's nation, once both managers have agreed."""
    by = viewer.as_commissioner()
    with desk_of(viewer.league) as desk:
        club, partner = desk.league.find_club(club), desk.league.find_club(partner)
        seq = desk.enter(NationsSwapped(by=by, club=club, partner=partner, reason=reason))
    return Ruled(reference(viewer.league, seq), club)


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
