"""Giving away an immunity token. The chart's other decisions are answers to questions."""

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.queries.clubs import known_club
from rules.season.modifiers import ImmunityGiven, tokens


class TokenGift(Struct, frozen=True, kw_only=True):
    seq: int
    club: str
    partner: str
    tokens_left: int


def give_token(viewer: Viewer, club: str, partner: str) -> TokenGift:
    club = known_club(viewer, club)
    by = viewer.as_manager(club)
    with desk_for(viewer) as desk:
        partner = desk.league.find_club(partner)
        seq = desk.enter(ImmunityGiven(by=by, club=club, partner=partner))
    left = len(tokens(desk.league, club))
    return TokenGift(seq=seq, club=club, partner=partner, tokens_left=left)
