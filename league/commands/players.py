"""Renaming a player."""

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_of
from rules.core.events import reference
from rules.season.business.players import PlayerRenamed, match_player


class Renamed(Struct, frozen=True):
    event: str
    id: int
    was: str
    name: str


def rename_player(viewer: Viewer, typed: str, name: str) -> Renamed:
    """Give a club's player a new name. His statistics and honours take it too."""
    with desk_of(viewer.league) as desk:
        league = desk.league
        squads = (player for club in league.member_clubs() for player in league.squad(club.id))
        names = {player.id: player.name for player in squads}
        player = league.players[match_player(names, typed, owner=league.name)]
        by = viewer.as_manager(player.club)
        seq = desk.enter(PlayerRenamed(by=by, club=player.club, player=player.id, name=name))
    return Renamed(reference(viewer.league, seq), player.id, names[player.id], name)
