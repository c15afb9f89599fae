"""Offering, answering and vetoing trades."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

from games.notary import receipt_for
from games.signatures import Receipt
from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.commands.sealing import check_in_time
from league.queries.clubs import known_club
from league.queries.trades import TradeView, trade, trade_as_offered
from rules.core.errors import Fault
from rules.core.events import ClubId
from rules.season.business import offers
from rules.season.business.state import Parcel
from rules.season.finder import Finder
from rules.season.state import League


class Goods(Struct, frozen=True, kw_only=True):
    """One side of an offer, with players by number or name."""

    players: Sequence[int | str] = ()
    cash: int = 0
    tokens: int = 0


class AnsweredTrade(TradeView, frozen=True, kw_only=True):
    receipt: Receipt


def offer_trade(viewer: Viewer, club: str, partner: str, gives: Goods, takes: Goods) -> TradeView:
    club = known_club(viewer, club)
    by = viewer.as_manager(club)
    with desk_for(viewer) as desk:
        league, faults = desk.league, list[Fault]()
        partner = league.find_club(partner)
        offer = offers.TradeOffered(
            by=by,
            club=club,
            partner=partner,
            gives=_parcel(league, club, gives, "gives", faults),
            takes=_parcel(league, partner, takes, "takes", faults),
        )
        if faults:
            raise offers.bad_trade(faults)
        number = desk.enter(offer)
    return trade_as_offered(viewer, league.business.trades[number])


def answer_trade(
    viewer: Viewer, number: int, answer: offers.Answer, *, now: datetime
) -> AnsweredTrade:
    """Accept or decline for the club that was asked, or withdraw for the one that offered."""
    offer = trade(viewer, number)
    club = offer.gives.club if answer == "withdraw" else offer.takes.club
    by = viewer.as_manager(club)
    with desk_for(viewer) as desk:
        if answer == "accept":
            check_in_time(desk.league, now)
        desk.enter(offers.answer_to(desk.league, number, club, answer, by=by))
    return AnsweredTrade(**asdict(trade(viewer, number)), receipt=receipt_for(desk.tip))


def veto_trade(viewer: Viewer, number: int, reason: str, *, now: datetime) -> TradeView:
    by = viewer.as_commissioner()
    offer = trade(viewer, number)
    with desk_for(viewer) as desk:
        check_in_time(desk.league, now)
        desk.enter(offers.veto_of(desk.league, offer.id, reason, by=by))
    return trade(viewer, number)


def _parcel(league: League, club: ClubId, goods: Goods, side: str, faults: list[Fault]) -> Parcel:
    """Return the goods with players by number, and add a fault for each who is not found."""
    finder = Finder({each.id: each.name for each in league.squad(club)}, league.club(club).name)
    found = (
        finder.find(typed, f"{side}.players[{index}]", faults)
        for index, typed in enumerate(goods.players)
    )
    return Parcel(players=tuple(filter(None, found)), cash=goods.cash, tokens=goods.tokens)
