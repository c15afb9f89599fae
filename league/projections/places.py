"""Keeps the order of the tables as each week left them."""

from games.rulebooks import rulebook
from league.projections.models import PlacesRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season.facts import TablePublished
from rules.season.shape.zones import zones
from rules.season.state import League


class PlacesProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._rows: dict[tuple[int, int, int], PlacesRow] = {}

    @sees
    def _published(self, seq: int, event: TablePublished) -> None:
        league, season = self._league, self._league.season
        self._rows[season.number, season.week, event.division] = PlacesRow(
            season=season.number,
            week=season.week,
            division=event.division,
            clubs=[row.club for row in event.rows],
            played=sum(row.played for row in event.rows),
            zones=self._zones() if event.division == len(league.divisions) else {},
        )

    def save(self) -> None:
        upsert(self._league.slug, list(self._rows.values()))

    def _zones(self) -> object:
        league = self._league
        return zones(league, rulebook(league.rulebook, league.revision).in_play_offs(league))
