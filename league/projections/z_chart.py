"""Keeps the events of the Z-chart, for the league's news."""

import msgspec

from league.projections.models import ZEventRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import ClubId
from rules.season.rare_events import ImmunityDecided, RareEventRolled
from rules.season.state import League


class ZChartProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._rolled: list[ZEventRow] = []
        self._immune: dict[int, list[ClubId]] = {}

    @sees
    def _befell(self, seq: int, event: RareEventRolled) -> None:
        season = self._league.season
        fact = msgspec.to_builtins(event)
        row = ZEventRow(entry=seq, season=season.number, week=season.week, fact=fact, immune=[])
        self._rolled.append(row)

    @sees
    def _decided(self, seq: int, event: ImmunityDecided) -> None:
        answers = self._league.season.rare_events[event.entry].answers
        self._immune[event.entry] = [club for club, used in answers.items() if used]

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, self._rolled)
        for entry, immune in self._immune.items():
            ZEventRow.objects.filter(league=slug, entry=entry).update(immune=immune)
