"""Keeps each set of charts that a league has played by since its founding."""

from league.projections.models import ChartsRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.charts import Charts
from rules.core.events import Fact, Input
from rules.season.state import League


class ChartsProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._in_force = [league.charts]

    @sees
    def _any(self, seq: int, event: Input | Fact) -> None:
        # A fold replaces the league's charts, and never changes them in place.
        if self._league.charts is not self._in_force[-1]:
            self._in_force.append(self._league.charts)

    def save(self) -> None:
        rows = [ChartsRow(digest=Charts(texts).digest, texts=texts) for texts in self._in_force[1:]]
        upsert(self._league.slug, rows)
