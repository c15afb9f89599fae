"""A game to come, as it would open with some orders, for all that the public knows."""

from collections.abc import Mapping

import msgspec

from rules.core.charts import Charts
from rules.core.events import ClubId, Json
from rules.core.game import GameOpened
from rules.core.live import QuickTable
from rules.core.visibility import Sight
from rules.season.calendar import opening_of
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


def trial_opening(
    league: League, sport: Sport, game: str, orders: Mapping[ClubId, Json]
) -> GameOpened:
    """A side with no orders is picked by the auto-manager. No rare event is rolled."""
    known = sport.as_known(league, Sight())
    fixture = known.fixture(game)
    fixture.orders = {club: msgspec.json.encode(orders[club]).decode() for club in orders}
    line_ups = sport.line_up(Office(known, QuickTable(bytes(32))), fixture)
    return opening_of(known, sport, fixture, line_ups, Charts(known.charts))
