"""The deck: a chart, which each league copies and its commissioner may edit."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rules.core.charts import Charts, bad_chart
from rules.slapshot.cards import TEAM, Card, card_faults, repeats

DECK = "deck.csv"
MOST_SEATS = 10
_MOST_CARDS = 500
_ID = re.compile(r"[A-Z0-9]{1,8}")


@cache
def shipped_charts() -> Charts:
    return Charts.shipped("rules.slapshot", "data")


@lru_cache(maxsize=16)
def read_deck(charts: Charts) -> tuple[Card, ...]:
    """Return the cards in the chart's order, or raise `Refused` with every fault."""
    cards = charts.rows(DECK, Card)
    if problems := list(_problems(cards)):
        raise bad_chart(DECK, problems)
    return tuple(cards)


def _problems(cards: Sequence[Card]) -> Iterator[str]:
    for card in cards:
        if not _ID.fullmatch(card.id):
            yield f"Card {card.id}, id: It must be up to 8 capital letters and digits."
        yield from (f"Card {card.id}, {fault}" for fault in card_faults(card))
    yield from repeats(cards)
    held = Counter(card.position for card in cards)
    for position, each in TEAM.items():
        if held[position] < each * MOST_SEATS:
            yield (
                f'A board of {MOST_SEATS} needs {each * MOST_SEATS} of position "{position}", '
                f"but the deck has {held[position]}."
            )
    if len(cards) > _MOST_CARDS:
        yield f"It has {len(cards):,} cards. The most allowed is {_MOST_CARDS}."
