"""Keeps each dispute, with its comments and its end."""

import msgspec

from league.projections.business import dated
from league.projections.models import CommentRow, DisputeRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season.disputes import DisputeCommented, DisputeDecided, DisputeOpened, DisputeWithdrawn
from rules.season.state import League


class DisputesProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._opened: list[DisputeRow] = []
        self._comments: list[CommentRow] = []
        self._endings: dict[int, dict[str, object]] = {}

    @sees
    def _raised(self, seq: int, event: DisputeOpened) -> None:
        self._opened.append(self._row(seq, event))

    @sees
    def _commented(self, seq: int, event: DisputeCommented) -> None:
        self._comments.append(
            CommentRow(dispute=event.dispute, seq=seq, by=event.by, text=event.comment.text)
        )

    @sees
    def _withdrawn(self, seq: int, event: DisputeWithdrawn) -> None:
        self._endings[event.dispute] = {"status": "withdrawn", "closed_by": event.by}

    @sees
    def _decided(self, seq: int, event: DisputeDecided) -> None:
        self._endings[event.dispute] = {
            "status": event.decision,
            "closed_by": event.by,
            "grounds": event.reason,
            "ruling": event.ruling,
        }

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, self._opened)
        upsert(slug, self._comments)
        for number, ending in self._endings.items():
            DisputeRow.objects.filter(league=slug, number=number).update(**ending)

    def _row(self, seq: int, event: DisputeOpened) -> DisputeRow:
        return DisputeRow(
            **dated(self._league),
            number=seq,
            by=event.by,
            club=event.club,
            subject=event.subject,
            parties=event.parties,
            reason=event.reason,
            audit=msgspec.to_builtins(event.audit),
            status="open",
        )
