"""Keeps the rows that say which orders each club has sent."""

from collections.abc import Collection
from copy import copy
from typing import TypeAlias

from django.db.models import Q
from msgspec import Struct

from league.projections.models import OrdersRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import ClubId
from rules.season import inputs
from rules.season.clerk import STANDING
from rules.season.competitions.corrections import SidesReplaced
from rules.season.rulings.facts import FixtureChanged
from rules.season.state import League

_Rows: TypeAlias = dict[tuple[str, ClubId], OrdersRow]


class _Lapse(Struct, frozen=True):
    """A club's standing orders go with its manager. A restore loses all that was sealed."""

    still_standing: frozenset[ClubId]
    restored: bool

    def takes(self, row: OrdersRow) -> bool:
        if row.game == STANDING:
            return row.club not in self.still_standing
        return self.restored and not row.text


class _CalledOff(Struct, frozen=True):
    """A ruling moved a game, or took these clubs out of it."""

    game: str
    clubs: Collection[ClubId]


_Change: TypeAlias = (
    inputs.OrdersSealed | inputs.StandingOrdersSealed | inputs.OrdersRevealed | _Lapse | _CalledOff
)


class OrdersProjector(Part):
    """Applies changes in their order: revealed standing orders are those that stood then."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._changes: list[tuple[int, _Change]] = []

    @sees
    def _sent(
        self,
        seq: int,
        event: inputs.OrdersSealed | inputs.StandingOrdersSealed | inputs.OrdersRevealed,
    ) -> None:
        self._changes.append((seq, event))

    @sees
    def _ruled_on(self, seq: int, event: FixtureChanged) -> None:
        if event.before.stage in ("open", "locked"):
            clubs_in_it = self._league.fixture(event.game).clubs
            self._changes.append((seq, _CalledOff(event.game, clubs_in_it)))

    @sees
    def _sides_replaced(self, seq: int, event: SidesReplaced) -> None:
        self._changes += [(seq, _CalledOff(game, event.clubs)) for game in event.games]

    @sees
    def _lapsed(self, seq: int, event: inputs.RoleRevoked | inputs.LeagueRestored) -> None:
        clubs = self._league.clubs.values()
        standing = frozenset(club.id for club in clubs if club.standing_seal)
        restored = isinstance(event, inputs.LeagueRestored)
        self._changes.append((seq, _Lapse(standing, restored)))

    def save(self) -> None:
        if not self._changes:
            return
        before = self._in_question()
        rows = dict(before)
        for seq, change in self._changes:
            _apply(rows, seq, change)
        for game, club in before.keys() - rows.keys():
            OrdersRow.objects.filter(league=self._league.slug, game=game, club=club).delete()
        upsert(self._league.slug, [row for key, row in rows.items() if row is not before.get(key)])

    def _in_question(self) -> _Rows:
        """Return the stored rows that the changes may need. New orders for a game need none."""
        if all(isinstance(each, inputs.OrdersSealed) for _, each in self._changes):
            return {}
        called_off = [each.game for _, each in self._changes if isinstance(each, _CalledOff)]
        rows = OrdersRow.objects.filter(
            Q(text="") | Q(game__in=called_off), league=self._league.slug
        )
        return {(row.game, row.club): row for row in rows}


def _apply(rows: _Rows, seq: int, change: _Change) -> None:
    match change:
        case _Lapse():
            for key in [key for key, row in rows.items() if change.takes(row)]:
                del rows[key]
        case _CalledOff():
            for club in change.clubs:
                rows.pop((change.game, club), None)
        case inputs.OrdersRevealed():
            row = copy(rows[STANDING if change.standing else change.game, change.club])
            row.game, row.salt, row.text = change.game, change.salt, change.orders
            rows[row.game, row.club] = row
        case _ if change.seal is None:
            rows.pop((STANDING, change.club), None)
        case _:
            game = change.game if isinstance(change, inputs.OrdersSealed) else STANDING
            rows[game, change.club] = OrdersRow(
                game=game,
                club=change.club,
                standing=game == STANDING,
                sealed_by=seq,
                seal=change.seal or "",
                by=change.by,
                at=change.at,
            )
