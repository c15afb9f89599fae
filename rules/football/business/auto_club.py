"""The auto-manager's club orders. It rolls no dice and sees only what everyone sees."""

from collections import Counter
from decimal import Decimal

from rules.core.events import PlayerId
from rules.football.business.lines import LINE_OF, LINES
from rules.football.business.options import BusinessOptions
from rules.football.business.orders import AssistantsOrder, BidOrder, StoredOrders
from rules.football.league.side import natural, nsl
from rules.season.business.market import player_for_sale
from rules.season.state import Club, League, Player

_GROWN_UP = 24
_GAIN_A_YEAR = Decimal("0.5")
_WORTH_BUYING = Decimal("0.5")
"""How much better than a regular a player must be."""
_PREMIUM = Decimal("0.25")
"""The share of the reserve that a bid adds, for each point of NSL that it would gain."""
_CASH_A_LEVEL = 50_000


def auto_orders(league: League, club: Club, terms: BusinessOptions) -> StoredOrders:
    cuts = _surplus(league, club, terms)
    if not (terms.auto_spends and terms.economy):
        return StoredOrders(cuts=cuts)
    spare_cash = max(0, club.balance - terms.auto_keeps)
    level = spare_cash // _CASH_A_LEVEL
    return StoredOrders(
        cuts=cuts,
        bids=_best_buy(league, club, spare_cash),
        assistants=AssistantsOrder(
            physio=min(level, terms.top_physio), scout=min(level, terms.top_scout)
        ),
    )


def _surplus(league: League, club: Club, terms: BusinessOptions) -> tuple[PlayerId, ...]:
    """Return the least promising players, as far as each line can spare them."""
    size = min(max(terms.auto_squad_size, terms.fewest_players), terms.most_players)
    squad = league.own_squad(club.id)
    excess = len(squad) - size
    if excess <= 0:
        return ()
    depth = Counter(LINE_OF[natural(player)] for player in squad)
    spare = []
    # In a league of very small squads, keeping cover would mean a fine every week.
    room_for_cover = terms.most_players >= sum(line.cover for line in LINES)
    for player in sorted(squad, key=_promise):
        line = LINE_OF[natural(player)]
        kept = line.cover if room_for_cover else line.starters
        if depth[line] > kept and not league.business.is_listed(player.id):
            depth[line] -= 1
            spare.append(player.id)
    return tuple(spare[:excess])


def _promise(player: Player) -> Decimal:
    """A youngster is judged on what his age suggests that he will become."""
    years: int = max(0, _GROWN_UP - player.card["age"])
    return nsl(player) + _GAIN_A_YEAR * years


def _best_buy(league: League, club: Club, cash: int) -> tuple[BidOrder[PlayerId], ...]:
    """Bid for the one lot that the club can afford and that most improves its side."""
    squad = sorted(league.squad(club.id), key=nsl, reverse=True)
    weakest_regular = {}
    for line in LINES:
        skills = [nsl(player) for player in squad if player.position in line.positions]
        weakest_regular[line] = skills[line.starters - 1] if skills[line.starters - 1 :] else 0
    gains = [
        (nsl(player) - weakest_regular[LINE_OF[natural(player)]], lot)
        for lot in league.business.lots.values()
        if lot.reserve <= cash
        and lot.seller != club.id
        and (player := player_for_sale(league, lot))
    ]
    gain, lot = max(gains, key=lambda each: each[0], default=(Decimal(0), None))
    if lot is None or gain < _WORTH_BUYING:
        return ()
    return (BidOrder(lot=lot.lot, amount=min(cash, int(lot.reserve * (1 + _PREMIUM * gain)))),)
