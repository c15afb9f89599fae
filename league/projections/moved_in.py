"""Keeps the tables and statistics that a league brought with it."""

from league.projections import rows
from league.projections.models import StandingRow, StatRow
from league.projections.storage import upsert
from rules.core.events import Event
from rules.season.facts import TablePublished
from rules.season.moving_in.events import StatisticsReported, TableReported
from rules.season.state import League


class MovedInProjector:
    """It saves before `GamesProjector`, whose rows of the same season are later."""

    def __init__(self, league: League) -> None:
        self._league = league
        self._standings: list[StandingRow] = []
        self._stats: list[StatRow] = []

    def see(self, seq: int, event: Event) -> None:
        match event:
            case TableReported():
                table = TablePublished(
                    division=event.division, rows=event.rows, overall=event.overall, final=True
                )
                for standing in rows.standing_rows(event.season, table):
                    standing.reported, standing.former_division = True, event.former_division
                    self._standings.append(standing)
            case StatisticsReported():
                for line in event.lines:
                    key = (event.season, line.competition, line.club, line.player)
                    self._stats.append(stat := rows.stat_row(key, line.tally))
                    stat.reported = event.season < self._league.season.number

    def save(self) -> None:
        upsert(self._league.slug, self._standings)
        upsert(self._league.slug, self._stats)
