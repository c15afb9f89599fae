"""Keeps each player's row."""

from collections.abc import Iterable
from typing import TypeAlias

from league.projections import rows
from league.projections.models import PlayerRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import PlayerId
from rules.season import entries, facts
from rules.season.business.players import CardsChanged, PlayerMoved, PlayerRenamed
from rules.season.rulings import facts as ruled
from rules.season.state import League, Player

_PlayerChanged: TypeAlias = (
    facts.PlayerJoined
    | entries.AbsenceEntry
    | entries.DisciplinaryPointsAdded
    | PlayerMoved
    | PlayerRenamed
    | ruled.AbsenceCorrected
    | ruled.PlayerAmended
)


class PlayersProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        # It holds the state's own objects, so `save` finds them as the last event left them.
        self._players: dict[PlayerId, Player] = {}
        self._left: list[PlayerId] = []

    @sees
    def _changed(self, seq: int, event: _PlayerChanged) -> None:
        self._touch([event.player])

    @sees
    def _cards_changed(self, seq: int, event: CardsChanged) -> None:
        self._touch([*event.cards, *event.hidden])

    @sees
    def _counted(self, seq: int, event: facts.PlayerCountersSet) -> None:
        self._touch(event.values)

    @sees
    def _served(self, seq: int, event: facts.AbsencesShortened) -> None:
        self._touch(remaining.player for remaining in event.absences)

    @sees
    def _wiped(self, seq: int, event: facts.DisciplineWiped) -> None:
        self._touch(self._league.players)

    @sees
    def _entry_changed(self, seq: int, event: ruled.EntryChanged) -> None:
        if isinstance(event.was, ruled.Cards | ruled.Absences):
            self._touch({event.was.player} & self._league.players.keys())

    @sees
    def _went(self, seq: int, event: facts.PlayerLeft) -> None:
        self._left.append(event.player)

    @sees
    def _returned(self, seq: int, event: ruled.PlayerReturned) -> None:
        self._touch([event.player])
        self._left = [player for player in self._left if player != event.player]

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, [rows.player_row(player) for player in self._players.values()])
        if self._left:
            PlayerRow.objects.filter(league=slug, number__in=self._left).update(club="")

    def _touch(self, players: Iterable[PlayerId]) -> None:
        known = self._league.players
        self._players |= {player: known[player] for player in players}
