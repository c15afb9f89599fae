"""The awards that people decide: a manager's votes, and the commissioner's choices."""

from collections.abc import Mapping
from datetime import datetime

from msgspec import Struct

from games.notary import receipt_for
from games.signatures import Receipt
from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.commands.sealing import check_in_time, stamp
from league.queries.clubs import known_club
from rules.core.events import reference
from rules.season.business import sending
from rules.season.business.votes import AwardChosen, is_last_turn


class Voted(Struct, frozen=True):
    receipt: Receipt
    votes: dict[str, str]
    """The club that each award's vote went to."""


class Chosen(Struct, frozen=True):
    event: str
    award: str
    club: str | None


def send_ballot(viewer: Viewer, club: str, votes: Mapping[str, str], *, now: datetime) -> Voted:
    """Seal a manager's votes, in place of all that he has cast this season."""
    club = known_club(viewer, club)
    by = viewer.as_manager(club)
    with desk_for(viewer) as desk:
        if is_last_turn(desk.league):
            check_in_time(desk.league, now)
        ballot = sending.send_ballot(desk, club, votes, by=by, at=stamp(now))
    return Voted(receipt_for(desk.tip), ballot)


def choose_winner(viewer: Viewer, award: str, club: str | None) -> Chosen:
    """Name the winner of an award that is the commissioner's to give, or else name nobody."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        club = None if club is None else desk.league.find_club(club)
        seq = desk.enter(AwardChosen(by=by, award=award, club=club))
    return Chosen(reference(viewer.league, seq), award, club)
