"""Keeps each player's row."""

from collections.abc import Iterable

from league.projections import rows
from league.projections.models import PlayerRow
from league.projections.storage import upsert
from rules.core.events import Event, PlayerId
from rules.season import entries, facts
from rules.season.business.players import CardsChanged, PlayerMoved, PlayerRenamed
from rules.season.rulings import facts as ruled
from rules.season.state import League, Player


class PlayersProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        # It holds the state's own objects, so `save` finds them as the last event left them.
        self._players: dict[PlayerId, Player] = {}
        self._left: list[PlayerId] = []

    def see(self, seq: int, event: Event) -> None:
        self._see_rulings(event)
        match event:
            case facts.PlayerJoined() | entries.AbsenceEntry() | entries.DisciplinaryPointsAdded():
                self._touch([event.player])
            case PlayerMoved() | PlayerRenamed():
                self._touch([event.player])
            case CardsChanged():
                self._touch([*event.cards, *event.hidden])
            case facts.PlayerLeft():
                self._left.append(event.player)
            case facts.PlayerCountersSet():
                self._touch(event.values)
            case facts.AbsencesShortened():
                self._touch(remaining.player for remaining in event.absences)
            case facts.DisciplineWiped():
                self._touch(self._league.players)

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, [rows.player_row(player) for player in self._players.values()])
        PlayerRow.objects.filter(league=slug, number__in=self._left).update(club="")

    def _see_rulings(self, event: Event) -> None:
        match event:
            case ruled.AbsenceCorrected() | ruled.PlayerAmended():
                self._touch([event.player])
            case ruled.EntryChanged() if isinstance(event.was, ruled.Cards | ruled.Absences):
                self._touch({event.was.player} & self._league.players.keys())
            case ruled.PlayerReturned():
                self._touch([event.player])
                self._left = [player for player in self._left if player != event.player]

    def _touch(self, players: Iterable[PlayerId]) -> None:
        self._players.update((player, self._league.players[player]) for player in players)
