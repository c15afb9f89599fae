"""Checking standing orders, which are for no match in particular."""

from msgspec.structs import replace

from rules.core.errors import Refused
from rules.core.events import ClubId, Json
from rules.football.league.cautions import cautions
from rules.football.league.counters import STAMINA
from rules.football.league.laws import Laws, laws_of
from rules.football.league.review import Reader
from rules.football.league.side import Slot
from rules.season.sport import Caution, Review
from rules.season.state import LEAGUE, Fixture, League
from rules.zchart.cautions import feud_cautions

_FOR_ONE_MATCH = {"markers": "name markers", "grudge": "play a grudge card", "boost": "buy a boost"}


def review_standing_orders(league: League, club: ClubId, orders: Json) -> Review:
    any_match = Fixture(
        game="", competition=LEAGUE, division=None, week=0, round=0, home=club, away=club
    )
    reader = _StandingReader(league, any_match, club)
    side = reader.side({key: orders[key] for key in orders if key not in _FOR_ONE_MATCH}, ())
    for field, doing in _FOR_ONE_MATCH.items():
        if orders.get(field) not in (None, False, []):
            reader.fault(field, f"Standing orders cannot {doing}. Send orders for the match.")
    if side is None or reader.faults:
        raise Refused("bad_orders", "The orders cannot be accepted.", reader.faults)
    laws = laws_of(league)
    rested = replace(side, starters=[_rested(slot, laws) for slot in side.starters])
    usual = cautions(rested, league.clubs[club], any_match, laws)
    feuds = feud_cautions(league, reader.named)
    return Review(orders=side.as_orders(), warnings=(*reader.absences, *usual, *feuds))


def _rested(slot: Slot, laws: Laws) -> Slot:
    """How tired he is today says nothing of a later week."""
    fresh = {STAMINA: laws.options.max_stamina}
    return Slot(slot.player and replace(slot.player, counters=fresh), slot.plays)


class _StandingReader(Reader):
    """A player who is out today may well be back by the time that the orders are needed."""

    absences: tuple[Caution, ...] = ()

    def out_today(self, place: str, news: str) -> None:
        message = f"{news} Until he is back, another player will take his place."
        self.absences += (Caution(code="unavailable", field=place, message=message, rule="4.9"),)
