"""Charts 22 to 25: the line and the pair that are due for each card of a period."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from rules.hockey.charts import HockeyCharts
from rules.hockey.charts.columns import Row
from rules.hockey.charts.numbered import CARDS
from rules.hockey.orders import Numbering

PERIODS = 3


class Rota(Struct, frozen=True, kw_only=True):
    """One side's shifts. Lines and pairs are given by their place in its orders, from 0."""

    rule: str
    line_rows: tuple[Row, ...]
    line: Mapping[int, int]
    """By card, as is the pair."""
    pair: Mapping[int, int]
    changes: frozenset[int]
    """The cards at which a line or a pair starts its shift."""

    def neighbors(self, card: int) -> list[int]:
        """Return a card of the shift before and one of the shift after, within the period."""
        shift = self.line_rows[card]
        return [each for each in (shift.low - 1, shift.high + 1) if 1 <= each <= CARDS]


@lru_cache(maxsize=256)
def rotas(
    charts: HockeyCharts, period: int, numbering: Numbering, *, visitors_lead: bool
) -> tuple[Rota, Rota]:
    """Return the home side's and the visitors'. Only the home side numbers its lines freely."""
    numbers = (numbering.top, numbering.second, numbering.checking)
    chart = charts.shift_charts[period >= PERIODS, numbers]
    if period < PERIODS:
        lines = charts.columns[chart, "lines", period]
        pairs = charts.columns[chart, "pairs", period]
    elif period == PERIODS:
        lines = charts.columns[chart, "lines", "leading" if visitors_lead else "trailing"]
        pairs = charts.columns[chart, "pairs"]
    else:
        lines = pairs = charts.columns[chart, "overtime"]

    cards = range(1, CARDS + 1)
    changes = frozenset(
        card for card in cards if card in (lines.rows[card].low, pairs.rows[card].low)
    )

    def rota(side: str, order: tuple[int, int, int]) -> Rota:
        line_key, pair_key = (side, side) if period <= PERIODS else ("line", "pair")
        places = {str(number): place for place, number in enumerate((*order, 4))} | {"top": 0}
        return Rota(
            rule=f"chart {chart}",
            line_rows=lines.rows,
            line={card: places[lines.rows[card].args[line_key]] for card in cards},
            pair={card: int(pairs.rows[card].args[pair_key]) - 1 for card in cards},
            changes=changes,
        )

    return rota("home", numbers), rota("visitor", (1, 2, 3))
