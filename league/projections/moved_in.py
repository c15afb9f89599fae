"""Keeps the tables and statistics that a league brought with it."""

from league.projections import rows
from league.projections.models import StandingRow, StatRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season.facts import TablePublished
from rules.season.moving_in.events import StatisticsReported, TableReported
from rules.season.state import League


class MovedInProjector(Part):
    """It saves before `GamesProjector`, whose rows of the same season are later."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._standings: list[StandingRow] = []
        self._stats: list[StatRow] = []

    @sees
    def _table(self, seq: int, event: TableReported) -> None:
        table = TablePublished(
            division=event.division, rows=event.rows, overall=event.overall, final=True
        )
        for standing in rows.standing_rows(event.season, table):
            standing.reported, standing.former_division = True, event.former_division
            self._standings.append(standing)

    @sees
    def _statistics(self, seq: int, event: StatisticsReported) -> None:
        for line in event.lines:
            key = (event.season, line.competition, line.club, line.player)
            self._stats.append(stat := rows.stat_row(key, line.tally))
            stat.reported = event.season < self._league.season.number

    def save(self) -> None:
        upsert(self._league.slug, self._standings)
        upsert(self._league.slug, self._stats)
