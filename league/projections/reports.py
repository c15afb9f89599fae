"""Keeps each report of a game, and what became of it."""

from collections import defaultdict

import msgspec

from league.projections.business import dated
from league.projections.models import ReportRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season.reported.events import ReportAnswered, ReportClosed, ReportSent
from rules.season.state import League


class ReportsProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._sent: list[ReportRow] = []
        self._changes = defaultdict[int, dict[str, object]](dict)

    @sees
    def _received(self, seq: int, event: ReportSent) -> None:
        self._sent.append(self._row(seq, event))

    @sees
    def _answered(self, seq: int, event: ReportAnswered) -> None:
        answer = {"answered_by": event.by, "own": event.own, "reason": event.reason}
        self._changes[event.report] |= answer

    @sees
    def _closed(self, seq: int, event: ReportClosed) -> None:
        self._changes[event.report]["status"] = event.ending

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, self._sent)
        for number, changes in self._changes.items():
            ReportRow.objects.filter(league=slug, number=number).update(**changes)

    def _row(self, seq: int, event: ReportSent) -> ReportRow:
        fixture = self._league.fixture(event.game)
        return ReportRow(
            **dated(self._league),
            number=seq,
            game=event.game,
            home=fixture.home,
            away=fixture.away,
            by=event.by,
            side=event.side or "",
            report=msgspec.to_builtins(event.report),
            status="pending",
        )
