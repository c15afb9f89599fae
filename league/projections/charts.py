"""Keeps each set of charts that a league has played by since its founding."""

from league.projections.models import ChartsRow
from league.projections.storage import upsert
from rules.core.charts import Charts
from rules.core.events import Event
from rules.season.state import League


class ChartsProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._in_force = [league.charts]

    def see(self, seq: int, event: Event) -> None:
        # A fold replaces the league's charts, and never changes them in place.
        if self._league.charts is not self._in_force[-1]:
            self._in_force.append(self._league.charts)

    def save(self) -> None:
        rows = [ChartsRow(digest=Charts(texts).digest, texts=texts) for texts in self._in_force[1:]]
        upsert(self._league.slug, rows)
