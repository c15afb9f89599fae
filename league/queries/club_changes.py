"""The clubs that will join or leave when the next season opens."""

from typing import Literal

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.snapshots import load_league
from rules.season.state import League


class ClubChange(Struct, frozen=True):
    club: str
    name: str
    change: Literal["joining", "leaving", "withdrawn"]
    """A club that has withdrawn leaves too, and that cannot be taken back."""


def club_changes(viewer: Viewer) -> list[ClubChange]:
    return changes_in(load_league(viewer.league).league)


def changes_in(league: League) -> list[ClubChange]:
    arrivals = [ClubChange(slug, name, "joining") for slug, name in league.joining.items()]
    return arrivals + [
        ClubChange(club.id, club.name, "withdrawn" if club.withdrawn else "leaving")
        for club in league.clubs.values()
        if club.withdrawn or club.id in league.leaving
    ]
