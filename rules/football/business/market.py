"""The week's dealings, from cuts to the next transfer list."""

from decimal import ROUND_HALF_UP, Decimal
from functools import partial

import msgspec

from rules.core.events import ClubId, Json, PlayerId
from rules.football.business.assistants import PHYSIO, SCOUT, TRAINER, hire
from rules.football.business.auto_club import auto_orders
from rules.football.business.careers import INTAKE_POSITIONS
from rules.football.business.options import BusinessOptions, terms_of
from rules.football.business.orders import ListingOrder, StoredOrders
from rules.football.business.squad_rules import SQUADS
from rules.football.competitions.release import choose_release
from rules.football.league.careers import roll_peak
from rules.football.league.side import nsl
from rules.football.league.squads import FOUNDING_POSITIONS, FOUNDING_SQUAD, Nursery, roll_age
from rules.football.positions import POSITIONS
from rules.season.business.market import Bid, PlayerListed, draw_list, settle_lots
from rules.season.business.orders import OrderFailed, keep_instructions, orders_in_force
from rules.season.business.players import at_club, not_at_club
from rules.season.business.trades import run_trades
from rules.season.facts import PlayerLeft
from rules.season.office import Office
from rules.season.state import POOL, Club, League, Player

RULE = "H5"


def take_club_orders(office: Office, club: ClubId, given: Json) -> None:
    """Keep what is wanted in a later week, and change the trainer without waiting."""
    league, orders = office.league, msgspec.convert(given, StoredOrders)
    if orders.intake_positions is not None:
        keep_instructions(office, club, INTAKE_POSITIONS, orders.intake_positions, rule="H8")
    founders = orders.founding_positions
    if founders is not None and len(founders) in (0, len(FOUNDING_SQUAD)):
        keep_instructions(office, club, FOUNDING_POSITIONS, founders, rule="23.6")
    hire(office, league.clubs[club], TRAINER, orders.assistants.trainer)
    # Between seasons there is no week's end to wait for.
    if league.season.closed:
        choose_release(office, club, consent=orders.consent, withhold=orders.withhold)


def do_business(office: Office) -> None:
    """Carry out cuts, trades, bids, listings and changes of assistants, in that order."""
    league = office.league
    terms = terms_of(league)
    week = [(club, _orders(league, club, terms)) for club in league.member_clubs()]
    for club, orders in week:
        for index, player in enumerate(orders.cuts):
            _cut(office, club, player, f"cuts[{index}]")
    run_trades(office, SQUADS, rule="H6")
    bids = [
        Bid(club=club.id, lot=bid.lot, amount=bid.amount, cut=bid.cut)
        for club, orders in week
        for bid in orders.bids
    ]
    _hold_sale(office, bids)
    for club, orders in week:
        for index, listing in enumerate(orders.listings):
            _put_up(office, club, listing, f"listings[{index}]")
        hire(office, club, PHYSIO, orders.assistants.physio)
        hire(office, club, SCOUT, orders.assistants.scout)


def choose_releases(office: Office) -> None:
    """Take each club's word on releasing its players for the weeks to come."""
    for club in office.league.member_clubs():
        if (sent := orders_in_force(office.league, club.id)) is not None:
            orders = msgspec.convert(sent, StoredOrders)
            choose_release(office, club.id, consent=orders.consent, withhold=orders.withhold)


def draw_transfer_list(office: Office, *, week: int) -> None:
    """Draw the list for a week, if it has a league round."""
    league = office.league
    terms = terms_of(league)
    if week not in league.season.league_weeks:
        return
    nursery, reserves = Nursery(office), {}
    for _ in range(terms.new_lots if terms.economy else 0):
        who = nursery.next_number
        position = POSITIONS[office.roll("position", sides=len(POSITIONS), who=who, rule=RULE) - 1]
        age = roll_age(office, who=who)
        player = nursery.make(POOL, position, age, partial(roll_peak, office), rule=RULE)
        reserves[player.id] = reserve(player, terms)
    draw_list(office, reserves, rule=RULE)


def reserve(player: Player, terms: BusinessOptions) -> int:
    price = terms.reserve_rate * max(Decimal(1), nsl(player) - terms.reserve_above_nsl) ** 2
    if player.card["age"] >= terms.half_price_age:
        price /= 2
    return int(price.to_integral_value(ROUND_HALF_UP))


def _orders(league: League, club: Club, terms: BusinessOptions) -> StoredOrders:
    """A manager who sends nothing has nothing done for him."""
    if (sent := orders_in_force(league, club.id)) is not None:
        return msgspec.convert(sent, StoredOrders)
    return StoredOrders() if club.managed else auto_orders(league, club, terms)


def _cut(office: Office, club: Club, number: PlayerId, field: str) -> None:
    league = office.league
    player = at_club(league, number, club.id)
    if player is None:
        problem: str | None = f"Player {number} has left the club already."
    elif league.business.is_listed(number):
        problem = f"{player.name} is listed for sale, so he cannot be cut."
    else:
        problem = SQUADS.squad_problem(league, club.id, [player], [])
    if problem:
        office.note(OrderFailed(club=club.id, field=field, reason=problem, rule=RULE))
    else:
        office.note(PlayerLeft(player=number, club=club.id, reason="Cut", rule=RULE))


def _hold_sale(office: Office, bids: list[Bid]) -> None:
    league = office.league
    on_offer = [lot.player for lot in league.business.lots.values()]
    settle_lots(office, SQUADS, bids, rule=RULE)
    for player in on_offer:
        if at_club(league, player, POOL):
            office.note(PlayerLeft(player=player, club=POOL, reason="Found no club", rule=RULE))


def _put_up(office: Office, club: Club, listing: ListingOrder[PlayerId], field: str) -> None:
    player = listing.player
    if at_club(office.league, player, club.id):
        office.note(PlayerListed(club=club.id, player=player, reserve=listing.reserve, rule=RULE))
    else:
        reason = f"{not_at_club(office.league, player, club.id)} He cannot be listed."
        office.note(OrderFailed(club=club.id, field=field, reason=reason, rule=RULE))
