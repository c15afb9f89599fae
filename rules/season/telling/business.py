"""Club orders, the market, trades and votes."""

from rules.core.words import count, money, series, words
from rules.season.business import honours, market, offers, orders, trades, votes
from rules.season.business.money import CashRecorded
from rules.season.business.state import Parcel
from rules.season.telling.registry import Names, actor, quoted, tells


@tells
def _club_orders_sealed(event: orders.ClubOrdersSealed, names: Names) -> str:
    return f"{actor(event.by)} sent the club orders of {names.club(event.club)}"


@tells
def _club_orders_revealed(event: orders.ClubOrdersRevealed, names: Names) -> str:
    return f"the club orders of {names.club(event.club)} were unsealed"


@tells
def _order_failed(event: orders.OrderFailed, names: Names) -> str:
    return f"an order of {names.club(event.club)} could not be carried out. {event.reason}"


@tells
def _instructions_kept(event: orders.InstructionsKept, names: Names) -> str:
    verb = "kept" if event.items else "dropped"
    return f"the league {verb} the {words(event.topic)} list of {names.club(event.club)}"


@tells
def _player_listed(event: market.PlayerListed, names: Names) -> str:
    player = names.player(event.player)
    return f"{names.club(event.club)} put {player} up for sale, at {money(event.reserve)} or more"


@tells
def _transfer_list_drawn(event: market.TransferListDrawn, names: Names) -> str:
    return f"the transfer list was drawn, with {count(len(event.lots), 'player')}"


@tells
def _lot_sold(event: market.LotSold, names: Names) -> str:
    return f"{names.club(event.club)} bought {names.player(event.player)} for {money(event.price)}"


@tells
def _lot_unsold(event: market.LotUnsold, names: Names) -> str:
    return f"{names.player(event.player)} was not sold. {event.reason}"


@tells
def _bid_lost(event: market.BidLost, names: Names) -> str:
    bid = f"{money(event.amount)} for lot {event.lot}"
    return f"{names.club(event.club)} bid {bid}, and lost. {event.reason}"


@tells
def _trade_offered(event: offers.TradeOffered, names: Names) -> str:
    terms = f"{_parcel(event.gives, names)} for {_parcel(event.takes, names)}"
    return f"{names.club(event.club)} offered {names.club(event.partner)} {terms}"


@tells
def _trade_answered(event: offers.TradeAnswered, names: Names) -> str:
    verb = {"accept": "accepted", "decline": "declined", "withdraw": "withdrew"}[event.answer]
    return f"{names.club(event.club)} {verb} trade {event.trade} with {names.club(event.partner)}"


@tells
def _trade_vetoed(event: offers.TradeVetoed, names: Names) -> str:
    return f"{actor(event.by)} vetoed trade {event.trade}: {quoted(event.reason)}"


@tells
def _trade_completed(event: trades.TradeCompleted, names: Names) -> str:
    gave = f"{names.club(event.club)} traded {_parcel(event.gives, names)}"
    return f"{gave} to {names.club(event.partner)} for {_parcel(event.takes, names)}"


@tells
def _trade_failed(event: trades.TradeFailed, names: Names) -> str:
    clubs = f"{names.club(event.club)} and {names.club(event.partner)}"
    return f"trade {event.trade} between {clubs} fell through. {event.reason}"


@tells
def _ballot_sealed(event: votes.BallotSealed, names: Names) -> str:
    return f"{actor(event.by)} sent the votes of {names.club(event.club)}"


@tells
def _ballot_revealed(event: votes.BallotRevealed, names: Names) -> str:
    return f"the votes of {names.club(event.club)} were unsealed"


@tells
def _award_chosen(event: votes.AwardChosen, names: Names) -> str:
    winner = names.club(event.club) if event.club else "nobody"
    return f"{actor(event.by)} named {winner} for the {words(event.award)} award"


@tells
def _sides_marked(event: honours.SidesMarked, names: Names) -> str:
    return f"the sides of {names.game(event.game)} were noted, for the season's awards"


@tells
def _points_carried(event: honours.PointsCarried, names: Names) -> str:
    return "each club's points were noted, to be compared with next season's"


@tells
def _cash_recorded(event: CashRecorded, names: Names) -> str:
    return "each club's balance was noted as the season closed, before any prize"


def _parcel(parcel: Parcel, names: Names) -> str:
    cash = [money(parcel.cash)] if parcel.cash else []
    return series([*map(names.player, parcel.players), *cash])
