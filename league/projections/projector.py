"""Keeps the read models in step with a league, by watching its events as they are folded."""

from functools import cache

from league.projections.business import MarketProjector, SealsProjector
from league.projections.careers import CareersProjector
from league.projections.charts import ChartsProjector
from league.projections.clubs import ClubsProjector, LeagueProjector, MembersProjector
from league.projections.competitions import CompetitionsProjector
from league.projections.disputes import DisputesProjector
from league.projections.entries import EntriesProjector
from league.projections.games import GamesProjector, TablesProjector
from league.projections.history import HistoryProjector
from league.projections.interventions import InterventionsProjector
from league.projections.moved_in import MovedInProjector
from league.projections.orders import OrdersProjector
from league.projections.parts import Part, Seer
from league.projections.places import PlacesProjector
from league.projections.players import PlayersProjector
from league.projections.records import RecordsProjector
from league.projections.reports import ReportsProjector
from league.projections.rule_changes import RuleChangesProjector
from league.projections.rulings import AmendmentsProjector, RulingsProjector
from league.projections.weeks import WeeksProjector
from league.projections.z_chart import ZChartProjector
from rules.core.events import Event
from rules.season.state import League

_PARTS: tuple[type[Part], ...] = (
    LeagueProjector,
    ClubsProjector,
    MembersProjector,
    PlayersProjector,
    MovedInProjector,
    GamesProjector,
    TablesProjector,
    PlacesProjector,
    EntriesProjector,
    HistoryProjector,
    RulingsProjector,
    AmendmentsProjector,
    ChartsProjector,
    OrdersProjector,
    SealsProjector,
    MarketProjector,
    CareersProjector,
    ZChartProjector,
    CompetitionsProjector,
    ReportsProjector,
    DisputesProjector,
    RuleChangesProjector,
    InterventionsProjector,
    WeeksProjector,
    RecordsProjector,
)
"""They save in this order, so a part may amend the rows of one above it."""


class Projector:
    """Shows each event to the parts that want it. `save` writes each row that was touched, once."""

    def __init__(self, league: League, *, ready: bool = True) -> None:
        self._league = league
        self._parts: dict[int, Part] = {}
        if ready:
            self.get_ready()

    def get_ready(self) -> None:
        """Make every part. Some note how the league stands, so this comes before it changes."""
        if len(self._parts) < len(_PARTS):
            for place in range(len(_PARTS)):
                self._part(place)

    def see(self, seq: int, event: Event) -> None:
        for place, seer in _route(type(event)):
            seer(self._parts.get(place) or self._part(place), seq, event)

    def save(self) -> None:
        for place in sorted(self._parts):
            self._parts[place].save()

    def _part(self, place: int) -> Part:
        if place not in self._parts:
            self._parts[place] = _PARTS[place](self._league)
        return self._parts[place]


@cache
def _route(kind: type[Event]) -> list[tuple[int, Seer]]:
    return [(place, seer) for place, part in enumerate(_PARTS) for seer in part.seers(kind)]
