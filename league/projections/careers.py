"""Keeps honours and the turns of each player's career, and his name wherever it is shown."""

from league.projections.business import dated
from league.projections.models import AbsenceRow, HonourRow, MilestoneRow, StatRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import ClubId, PlayerId
from rules.season.business.players import PlayerMoved, PlayerRenamed
from rules.season.entries import Honoured
from rules.season.facts import PlayerJoined, PlayerLeft
from rules.season.moving_in.events import HonourReported
from rules.season.rulings.facts import PlayerAmended, PlayerReturned
from rules.season.state import League


class CareersProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._honours: list[HonourRow] = []
        self._milestones: list[MilestoneRow] = []
        self._names: dict[PlayerId, str] = {}

    @sees
    def _honoured(self, seq: int, event: Honoured) -> None:
        self._honours.append(_honour_row(seq, event))

    @sees
    def _joined(self, seq: int, event: PlayerJoined) -> None:
        self._mark(seq, event.player, "joined", event.club, f"As {event.name}")

    @sees
    def _moved(self, seq: int, event: PlayerMoved) -> None:
        self._mark(seq, event.player, "moved", event.club, event.reason)

    @sees
    def _left(self, seq: int, event: PlayerLeft) -> None:
        self._mark(seq, event.player, "left", event.club, event.reason)

    @sees
    def _renamed(self, seq: int, event: PlayerRenamed | PlayerAmended) -> None:
        if name := event.name if isinstance(event, PlayerRenamed) else event.after.name:
            self._mark(seq, event.player, "renamed", event.club, f"To {name}")
            self._names[event.player] = name

    @sees
    def _returned(self, seq: int, event: PlayerReturned) -> None:
        self._mark(seq, event.player, "joined", event.club, "His last game was voided")

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, self._honours)
        upsert(slug, self._milestones)
        for player, name in self._names.items():
            StatRow.objects.filter(league=slug, player=player).update(name=name)
            AbsenceRow.objects.filter(league=slug, player=player).update(name=name)
            HonourRow.objects.filter(league=slug, player=player).update(winner=name)

    def _mark(self, seq: int, player: PlayerId, kind: str, club: ClubId, detail: str) -> None:
        self._milestones.append(
            MilestoneRow(
                **dated(self._league), player=player, entry=seq, kind=kind, club=club, detail=detail
            )
        )


def _honour_row(seq: int, honour: Honoured) -> HonourRow:
    return HonourRow(
        entry=seq,
        season=honour.season,
        kind=honour.kind,
        honour=honour.honour,
        name=honour.name,
        club=honour.club,
        player=honour.player,
        winner=honour.winner,
        citation=honour.citation,
        prize=honour.prize,
        reported=isinstance(honour, HonourReported),
    )
