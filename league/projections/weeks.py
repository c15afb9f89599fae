"""Keeps the league's head hash at the end of each week."""

from games import log
from league.projections.models import WeekRow
from league.projections.storage import upsert
from rules.core.events import Event
from rules.season.inputs import WeekEnded
from rules.season.state import League


class WeeksProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._rows: list[WeekRow] = []

    def see(self, seq: int, event: Event) -> None:
        if isinstance(event, WeekEnded):
            self._rows.append(WeekRow(seq=seq, season=self._league.season.number, week=event.week))

    def save(self) -> None:
        for row in self._rows:
            row.head = log.tip_at(self._league.slug, row.seq).head.hex()
        upsert(self._league.slug, self._rows)
