"""The people of a league, and the roles that they may be given."""

from rules.core.errors import Conflict, Fault, Refused
from rules.season import inputs
from rules.season.state import League


def check_grant(league: League, event: inputs.RoleGranted) -> None:
    if event.member != len(league.members) + 1:
        league.member(event.member)
    if (event.role == "manager") != (event.club is not None):
        fault = Fault("club", "Name a club for a manager, and for no other role.")
        raise Refused("bad_role", "The role cannot be given.", [fault])
    if event.club is not None and league.manager(league.club(event.club).id):
        raise Conflict("club_taken", f"{league.club(event.club).name} has a manager already.")
