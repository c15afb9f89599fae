"""The warnings that go with accepted club orders."""

from collections.abc import Iterator

from rules.football.business.money import running_costs
from rules.football.business.options import terms_of
from rules.football.business.orders import StoredOrders
from rules.football.business.squad_rules import SQUADS
from rules.season.sport import Caution
from rules.season.state import Club, League


def cautions(league: League, club: Club, orders: StoredOrders) -> Iterator[Caution]:
    terms = terms_of(league)
    staked = sum(bid.amount for bid in orders.bids)
    left = club.balance - sum(running_costs(league, club.id).values())
    if orders.bids and staked > left:
        yield Caution(
            code="bids_above_cash",
            field="bids",
            message=f"The bids come to ${staked:,}, and the week's bills leave ${max(left, 0):,}"
            " before any gate. A bid that the club cannot pay in its turn is void.",
            rule="H5",
        )
    cuts = [league.players[player] for player in orders.cuts]
    for index, listing in enumerate(orders.listings):
        leaving = [*cuts, league.players[listing.player]]
        if problem := SQUADS.squad_problem(league, club.id, leaving, []):
            yield Caution(
                code="sale_may_be_cancelled",
                field=f"listings[{index}]",
                message=f"{problem} Unless that changes, the sale will be cancelled.",
                rule="H5",
            )
    if (extra := len(league.own_squad(club.id)) - len(cuts) - terms.most_players) > 0:
        fine = extra * terms.extra_player_fine
        yield Caution(
            code="squad_too_large",
            field="cuts",
            message=f"The squad is {extra} over the limit of {terms.most_players}."
            f" The fine is ${fine:,} a week.",
            rule="23.5",
            fine=fine,
        )
