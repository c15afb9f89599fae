"""Which orders are in force. Those sent for a game hold until they are replaced."""

import msgspec

from rules.core.events import ClubId, Json
from rules.hockey.orders import Orders
from rules.season.business.orders import instructions, keep_instructions
from rules.season.office import Office
from rules.season.state import Fixture, League

_TOPIC = "orders"
RULE = "house orders"


def orders_for(office: Office, fixture: Fixture, club: ClubId) -> Orders:
    """Return a club's orders for a game that is about to start, and keep them for later ones.

    Sealed standing orders speak for every later game, so beside them nothing is kept.
    """
    league = office.league
    if club not in fixture.orders:
        return orders_held(league, club)
    kept = () if league.clubs[club].standing_seal else (fixture.orders[club],)
    keep_instructions(office, club, _TOPIC, kept, rule=RULE)
    return _read(fixture.orders[club])


def orders_held(league: League, club: ClubId) -> Orders:
    """A manager's orders leave with him, as the club's `last_orders` do."""
    kept = instructions(league, club, _TOPIC) if league.clubs[club].last_orders else ()
    return _read(str(kept[0])) if kept else Orders()


def _read(text: str) -> Orders:
    fields = msgspec.json.decode(text, type=Json)
    fields.pop("nonce", None)
    return msgspec.convert(fields, Orders)
