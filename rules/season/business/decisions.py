"""The inputs and facts of a league's business."""

from rules.core.events import Input
from rules.season.business import (
    honours,
    market,
    money,
    offers,
    orders,
    payments,
    players,
    trades,
    votes,
)
from rules.season.decision import Decision

DECISIONS: dict[type[Input], Decision] = {
    **orders.DECISIONS,
    **offers.DECISIONS,
    **payments.DECISIONS,
    **players.DECISIONS,
    **votes.DECISIONS,
}

FACTS = (*orders.FACTS, *money.FACTS, *players.FACTS, *market.FACTS, *trades.FACTS, *honours.FACTS)
