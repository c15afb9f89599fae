"""Keeps the order of the tables as each week left them."""

from games.rulebooks import rulebook
from league.projections.models import PlacesRow
from league.projections.storage import upsert
from rules.core.events import Event
from rules.season.facts import TablePublished
from rules.season.shape.zones import zones
from rules.season.state import League


class PlacesProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._rows: dict[tuple[int, int, int], PlacesRow] = {}

    def see(self, seq: int, event: Event) -> None:
        if not isinstance(event, TablePublished):
            return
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
