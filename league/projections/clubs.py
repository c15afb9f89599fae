"""Keeps the rows of the league itself, its clubs and its members."""

from league.projections import rows
from league.projections.storage import upsert
from rules.core.events import Event
from rules.season import inputs
from rules.season.facts import ClubJoined
from rules.season.shape.membership import ClubLeft
from rules.season.shape.withdrawals import WithdrawalSettled
from rules.season.state import League

_MEMBER_EVENTS = (
    inputs.RoleGranted,
    inputs.RoleRevoked,
    inputs.BooksOpened,
    inputs.LeagueRestored,
    WithdrawalSettled,
    ClubLeft,
)


class ClubsProjector:
    """So many events change a club that it compares each with what it was."""

    def __init__(self, league: League) -> None:
        self._league = league
        self._clubs = dict(league.clubs)
        self._as_saved = {club.id: repr(club) for club in league.clubs.values()}

    def see(self, seq: int, event: Event) -> None:
        if isinstance(event, ClubJoined):
            self._clubs[event.club] = self._league.clubs[event.club]

    def save(self) -> None:
        league = self._league
        changed = [
            rows.club_row(club, gone=club.id not in league.clubs)
            for club in self._clubs.values()
            if club.id not in league.clubs or repr(club) != self._as_saved.get(club.id)
        ]
        upsert(league.slug, [rows.league_row(league)])
        upsert(league.slug, changed)


class MembersProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._changed = False

    def see(self, seq: int, event: Event) -> None:
        self._changed |= isinstance(event, _MEMBER_EVENTS)

    def save(self) -> None:
        if self._changed:
            members = self._league.members.values()
            upsert(self._league.slug, [rows.member_row(member) for member in members])
