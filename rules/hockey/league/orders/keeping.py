"""Which orders are in force. Those sent for a game hold until they are replaced."""

import msgspec

from rules.core.events import ClubId, Json
from rules.hockey.orders import Orders
from rules.season.business.orders import instructions, keep_instructions
from rules.season.office import Office
from rules.season.state import Fixture, League
from rules.zchart.effects import lacks_coach

_TOPIC = "orders"
RULE = "house orders"


def orders_for(league: League, fixture: Fixture, club: ClubId) -> Orders:
    """Return a club's orders for a game that is about to start. They need a coach to apply them."""
    if lacks_coach(league, club):
        return Orders()
    return _read(fixture.orders[club]) if club in fixture.orders else orders_held(league, club)


def keep_orders(office: Office, fixture: Fixture, club: ClubId) -> None:
    """Keep the orders that were sent for a game for later ones.

    Sealed standing orders speak for every later game, so beside them nothing is kept.
    """
    if club in fixture.orders:
        kept = () if office.league.clubs[club].standing_seal else (fixture.orders[club],)
        keep_instructions(office, club, _TOPIC, kept, rule=RULE)


def orders_held(league: League, club: ClubId) -> Orders:
    """A manager's orders leave with him, as the club's `last_orders` do."""
    kept = instructions(league, club, _TOPIC) if league.clubs[club].last_orders else ()
    return _read(str(kept[0])) if kept else Orders()


def _read(text: str) -> Orders:
    fields = msgspec.json.decode(text, type=Json)
    fields.pop("nonce", None)
    return msgspec.convert(fields, Orders)
