"""Keeps the league's head hash at the end of each week."""

from games import log
from league.projections.models import WeekRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season.inputs import WeekEnded
from rules.season.state import League


class WeeksProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._rows: list[WeekRow] = []

    @sees
    def _ended(self, seq: int, event: WeekEnded) -> None:
        self._rows.append(WeekRow(seq=seq, season=self._league.season.number, week=event.week))

    def save(self) -> None:
        for row in self._rows:
            row.head = log.tip_at(self._league.slug, row.seq).head.hex()
        upsert(self._league.slug, self._rows)
