"""Renaming a player."""

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.queries.clubs import club_player
from rules.core.events import reference
from rules.season.business.players import PlayerRenamed


class Renamed(Struct, frozen=True):
    event: str
    id: int
    was: str
    name: str


def rename_player(viewer: Viewer, typed: str, name: str) -> Renamed:
    """Give a club's player a new name. His statistics and honours take it too."""
    player = club_player(viewer, typed)
    by = viewer.as_manager(player.club)
    with desk_for(viewer) as desk:
        seq = desk.enter(PlayerRenamed(by=by, club=player.club, player=player.number, name=name))
    return Renamed(reference(viewer.league, seq), player.number, player.name, name)
