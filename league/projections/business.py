"""Keeps the history of a league's business: what was sealed, sold and traded, and what failed."""

import msgspec

from league.projections.models import FailureRow, SaleRow, SealRow, TradeRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season.business import market, offers, orders, trades, votes
from rules.season.seals import seal
from rules.season.state import League

_ENDINGS = {"decline": "declined", "withdraw": "withdrawn"}


def dated(league: League) -> dict[str, int]:
    """What happens before the first season opens is counted in it."""
    return {"season": max(league.season.number, 1), "week": league.season.week}


class SealsProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._rows: list[SealRow] = []
        self._texts: dict[str, str] = {}

    @sees
    def _orders_sealed(self, seq: int, event: orders.ClubOrdersSealed) -> None:
        self._sealed(seq, orders.CLUB_ORDERS, event)

    @sees
    def _ballot_sealed(self, seq: int, event: votes.BallotSealed) -> None:
        self._sealed(seq, votes.BALLOT, event)

    @sees
    def _orders_revealed(self, seq: int, event: orders.ClubOrdersRevealed) -> None:
        self._texts[seal(event.salt, event.orders)] = event.orders

    @sees
    def _ballot_revealed(self, seq: int, event: votes.BallotRevealed) -> None:
        self._texts[seal(event.salt, event.votes)] = event.votes

    def save(self) -> None:
        upsert(self._league.slug, self._rows)
        for sealed, text in self._texts.items():
            SealRow.objects.filter(league=self._league.slug, seal=sealed).update(text=text)

    def _sealed(
        self, seq: int, subject: str, event: orders.ClubOrdersSealed | votes.BallotSealed
    ) -> None:
        self._rows.append(
            SealRow(
                **dated(self._league),
                sealed_by=seq,
                subject=subject,
                club=event.club,
                seal=event.seal,
                by=event.by,
                at=event.at,
            )
        )


class MarketProjector(Part):
    """A lot or a trade gets its row when it leaves the league's state."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._lots = dict(league.business.lots)
        self._trades = dict(league.business.trades)
        self._sales: list[SaleRow] = []
        self._closed: list[TradeRow] = []
        self._failures: list[FailureRow] = []

    @sees
    def _listed(self, seq: int, event: market.TransferListDrawn) -> None:
        self._lots |= self._league.business.lots

    @sees
    def _sold(self, seq: int, event: market.LotSold) -> None:
        self._settle(seq, event.lot, buyer=event.club, price=event.price)

    @sees
    def _unsold(self, seq: int, event: market.LotUnsold) -> None:
        self._settle(seq, event.lot, reason=event.reason)

    @sees
    def _outbid(self, seq: int, event: market.BidLost) -> None:
        self._fail(seq, event, lot=event.lot, amount=event.amount)

    @sees
    def _order_failed(self, seq: int, event: orders.OrderFailed) -> None:
        self._fail(seq, event, field=event.field)

    @sees
    def _offered(self, seq: int, event: offers.TradeOffered) -> None:
        self._trades[seq] = self._league.business.trades[seq]

    @sees
    def _answered(self, seq: int, event: offers.TradeAnswered) -> None:
        if event.answer in _ENDINGS:
            self._close(event.trade, _ENDINGS[event.answer])

    @sees
    def _vetoed(self, seq: int, event: offers.TradeVetoed) -> None:
        self._close(event.trade, "vetoed", event.reason)

    @sees
    def _trade_failed(self, seq: int, event: trades.TradeFailed) -> None:
        self._close(event.trade, "failed", event.reason)

    @sees
    def _traded(self, seq: int, event: trades.TradeCompleted) -> None:
        self._close(event.trade, "completed")

    def save(self) -> None:
        for rows in (self._sales, self._closed, self._failures):
            upsert(self._league.slug, rows)

    def _settle(self, seq: int, number: int, **outcome: int | str) -> None:
        lot = self._lots.pop(number)
        self._sales.append(
            SaleRow(
                **dated(self._league),
                **outcome,
                entry=seq,
                lot=number,
                player=lot.player,
                seller=lot.seller or "",
                reserve=lot.reserve,
            )
        )

    def _fail(
        self, seq: int, event: market.BidLost | orders.OrderFailed, **order: int | str
    ) -> None:
        self._failures.append(
            FailureRow(
                **dated(self._league), **order, entry=seq, club=event.club, reason=event.reason
            )
        )

    def _close(self, number: int, status: str, reason: str = "") -> None:
        trade = self._trades.pop(number)
        self._closed.append(
            TradeRow(
                **dated(self._league),
                number=number,
                club=trade.club,
                partner=trade.partner,
                gives=msgspec.to_builtins(trade.gives),
                takes=msgspec.to_builtins(trade.takes),
                agreed=trade.accepted is not None,
                status=status,
                reason=reason,
            )
        )
