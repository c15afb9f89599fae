"""Keeps the rows of the league itself, its clubs and its members."""

from typing import TypeAlias

import msgspec

from league.projections import rows
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season import inputs
from rules.season.facts import ClubJoined
from rules.season.shape.membership import ClubLeft
from rules.season.shape.withdrawals import WithdrawalSettled
from rules.season.state import League

_RolesChanged: TypeAlias = (
    inputs.RoleGranted
    | inputs.RoleRevoked
    | inputs.BooksOpened
    | inputs.LeagueRestored
    | WithdrawalSettled
    | ClubLeft
)
_likeness = msgspec.msgpack.Encoder().encode


class LeagueProjector(Part):
    """So many events change the league's row that it compares that with what it was."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        # A league that has only just been founded has no row yet.
        self._as_saved = rows.league_row(league).values if league.season.number else None

    def save(self) -> None:
        if (row := rows.league_row(self._league)).values != self._as_saved:
            upsert(self._league.slug, [row])


class ClubsProjector(Part):
    """So many events change a club that it compares each with what it was."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._clubs = dict(league.clubs)
        self._as_saved = {club.id: _likeness(club) for club in league.clubs.values()}

    @sees
    def _joined(self, seq: int, event: ClubJoined) -> None:
        self._clubs[event.club] = self._league.clubs[event.club]

    def save(self) -> None:
        league = self._league
        changed = [
            rows.club_row(club, gone=club.id not in league.clubs)
            for club in self._clubs.values()
            if club.id not in league.clubs or _likeness(club) != self._as_saved.get(club.id)
        ]
        upsert(league.slug, changed)


class MembersProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._changed = False

    @sees
    def _roles_changed(self, seq: int, event: _RolesChanged) -> None:
        self._changed = True

    def save(self) -> None:
        if self._changed:
            members = self._league.members.values()
            upsert(self._league.slug, [rows.member_row(member) for member in members])
