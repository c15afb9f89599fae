"""The transfer list: players put up as lots, and sold to the highest sealed bid."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from rules.core.events import ClubId, PlayerId
from rules.core.prose import Prose
from rules.core.visibility import Audience, Public
from rules.season.business.money import pay, pay_club
from rules.season.business.players import at_club, move
from rules.season.business.policy import SquadRules
from rules.season.business.state import Lot
from rules.season.facts import PlayerLeft, PublicFact
from rules.season.fold import folds
from rules.season.office import Office
from rules.season.state import POOL, League, Player

TRANSFERS = "transfers"
"""The league's account that takes the fee for a player who had no club."""


class Bid(Struct, frozen=True, kw_only=True):
    club: ClubId
    lot: int
    amount: int
    cut: PlayerId | None = None
    """A player who leaves the league if, and only if, the bid wins."""


class PlayerListed(PublicFact, tag="player_listed", frozen=True, kw_only=True):
    """A club put a player up for the next transfer list."""

    club: Public[ClubId]
    player: Public[PlayerId]
    reserve: Public[int]


class TransferListDrawn(PublicFact, tag="transfer_list_drawn", frozen=True, kw_only=True):
    lots: Public[tuple[Lot, ...]]


class LotSold(PublicFact, tag="lot_sold", frozen=True, kw_only=True):
    lot: Public[int]
    player: Public[PlayerId]
    club: Public[ClubId]
    price: Public[int]


class LotUnsold(PublicFact, tag="lot_unsold", frozen=True, kw_only=True):
    """`reason` never tells whether anyone bid, though a gap in the events' numbers may."""

    lot: Public[int]
    player: Public[PlayerId]
    reason: Public[Prose[str]]


class BidLost(PublicFact, tag="bid_lost", frozen=True, kw_only=True):
    audience = Audience.CLUB

    club: Public[ClubId]
    lot: Public[int]
    amount: Public[int]
    reason: Public[Prose[str]]


def draw_list(office: Office, reserves: Mapping[PlayerId, int], *, rule: str) -> None:
    """List these players from the pool, and then those whom their clubs have put up."""
    league = office.league
    listed = {**reserves, **league.business.listings}
    present = [league.players[player] for player in listed if player in league.players]
    lots = tuple(
        Lot(lot=number, player=player.id, seller=player.club or None, reserve=listed[player.id])
        for number, player in enumerate(present, start=league.business.lots_made + 1)
    )
    if listed:
        office.note(TransferListDrawn(lots=lots, rule=rule))


def settle_lots(office: Office, squads: SquadRules, bids: Iterable[Bid], *, rule: str) -> None:
    """Sell each lot in list order. Of equal bids, that of the lowest club in the league wins."""
    league = office.league
    places = league.season.places
    from_the_foot = [club for division in sorted(places) for club in places[division]][::-1]
    best_first = sorted(bids, key=lambda bid: (-bid.amount, from_the_foot.index(bid.club)))
    for lot in list(league.business.lots.values()):
        _settle(office, squads, lot, [bid for bid in best_first if bid.lot == lot.lot], rule)


def bid_problem(
    league: League, squads: SquadRules, lot: Lot, bid: Bid, cuts: Sequence[Player] = ()
) -> str | None:
    """Say why a bid for a player who is still for sale could not win, after those cuts."""
    player = league.players[lot.player]
    if lot.seller == bid.club:
        return f"A club cannot bid for its own player, {player.name}."
    if bid.amount < lot.reserve:
        return f"The reserve for {player.name} is ${lot.reserve:,}."
    cash = league.clubs[bid.club].balance
    if cash < 0:
        return "A club that is in debt cannot bid."
    if bid.amount > cash:
        return f"The club has only ${cash:,}."
    cut = at_club(league, bid.cut, bid.club)
    if cut and league.business.is_listed(cut.id):
        return f"{cut.name} is listed for sale, so he cannot be cut."
    return squads.squad_problem(league, bid.club, [*cuts, cut] if cut else cuts, [player])


def _settle(office: Office, squads: SquadRules, lot: Lot, bids: list[Bid], rule: str) -> None:
    league = office.league
    withdrawn = _withdrawal(league, squads, lot)
    problems = {bid: withdrawn or bid_problem(league, squads, lot, bid) for bid in bids}
    winner = next((bid for bid in bids if not problems[bid]), None)
    if winner:
        _sell(office, squads, lot, winner, rule)
    else:
        reason = withdrawn or "He found no buyer."
        office.note(LotUnsold(lot=lot.lot, player=lot.player, reason=reason, rule=rule))
    for bid in bids:
        if bid is not winner:
            level = winner is not None and winner.amount == bid.amount
            beaten = "A lower club bid the same." if level else "Another club bid more."
            reason = problems[bid] or beaten
            office.note(
                BidLost(club=bid.club, lot=lot.lot, amount=bid.amount, reason=reason, rule=rule)
            )


def _withdrawal(league: League, squads: SquadRules, lot: Lot) -> str | None:
    player = player_for_sale(league, lot)
    if player is None:
        return "He is no longer for sale."
    return squads.squad_problem(league, lot.seller, [player], []) if lot.seller else None


def player_for_sale(league: League, lot: Lot) -> Player | None:
    """Return the lot's player, unless he or his club has left since he was listed."""
    player = at_club(league, lot.player, lot.seller or POOL)
    return None if player and lot.seller and not league.clubs[lot.seller].is_member else player


def _sell(office: Office, squads: SquadRules, lot: Lot, bid: Bid, rule: str) -> None:
    league = office.league
    player = league.players[lot.player]
    sale = office.note(
        LotSold(lot=lot.lot, player=player.id, club=bid.club, price=bid.amount, rule=rule)
    )
    cause, reason = office.cite(sale), f"Transfer fee for {player.name}"
    if lot.seller:
        pay_club(office, bid.club, lot.seller, bid.amount, reason, cause=cause, rule=rule)
    else:
        pay(office, bid.club, -bid.amount, TRANSFERS, reason, cause=cause, rule=rule)
    if cut := at_club(league, bid.cut, bid.club):
        reason = f"Cut to make room for {player.name}"
        office.note(
            PlayerLeft(player=cut.id, club=bid.club, reason=reason, because=(sale,), rule=rule)
        )
    move(office, player, bid.club, "Bought from the transfer list", because=(sale,), rule=rule)
    squads.settle_in(office, [player])


@folds
def _listed(league: League, seq: int, event: PlayerListed) -> None:
    league.business.listings[event.player] = event.reserve


@folds
def _list_drawn(league: League, seq: int, event: TransferListDrawn) -> None:
    business = league.business
    business.lots |= {lot.lot: lot for lot in event.lots}
    business.lots_made += len(event.lots)
    business.listings = {}


@folds
def _sold(league: League, seq: int, event: LotSold) -> None:
    del league.business.lots[event.lot]


@folds
def _unsold(league: League, seq: int, event: LotUnsold) -> None:
    del league.business.lots[event.lot]


FACTS = (PlayerListed, TransferListDrawn, LotSold, LotUnsold, BidLost)
