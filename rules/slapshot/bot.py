"""The bot. It rolls no dice, so anyone can work out what it would have done."""

from collections.abc import Iterable
from decimal import Decimal

from rules.slapshot.cards import Card
from rules.slapshot.view import Standing, View

_KNACK = 2
"""What a card that injures bruisers, or is one, is worth over its value."""
_UNSEEN_FORM = Decimal(22)
_WEAK_CARD = 2
_TRADING_MARGIN = 4


def worth(card: Card) -> Decimal:
    return card.value + _KNACK * (card.bruiser or card.special == "tiny")


def worst(cards: Iterable[Card]) -> Card:
    return min(cards, key=lambda card: (worth(card), card.id))


def form(rival: Standing) -> Decimal:
    return _total(rival.last_shown) if rival.last_shown else _UNSEEN_FORM


def turn(view: View) -> str:
    own, rivals, weakest = view.own, view.rivals, worst(view.team)
    idle = len(own.last_turns) == 2 and "play" not in own.last_turns
    if idle or worth(weakest) > _WEAK_CARD:
        return f"play:{min(rivals, key=form).club}"
    best = max(rivals, key=form)
    if own.trades_left and form(best) >= _total(view.team) + _TRADING_MARGIN:
        return f"trade:{best.club}:1"
    return f"draft:{weakest.id}"


def give_back(view: View) -> str:
    return f"give_back:{worst(view.returnable).id}"


def _total(cards: Iterable[Card]) -> Decimal:
    return sum(map(worth, cards), Decimal(0))
