"""Keeps the history of a league's business: what was sealed, sold and traded, and what failed."""

import msgspec

from league.projections.models import FailureRow, SaleRow, SealRow, TradeRow
from league.projections.storage import upsert
from rules.core.events import Event
from rules.season.business import market, offers, orders, trades, votes
from rules.season.seals import seal
from rules.season.state import League

_ENDINGS = {"decline": "declined", "withdraw": "withdrawn"}


def dated(league: League) -> dict[str, int]:
    """What happens before the first season opens is counted in it."""
    return {"season": max(league.season.number, 1), "week": league.season.week}


class SealsProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._rows: list[SealRow] = []
        self._texts: dict[str, str] = {}

    def see(self, seq: int, event: Event) -> None:
        match event:
            case orders.ClubOrdersSealed():
                self._sealed(seq, orders.CLUB_ORDERS, event)
            case votes.BallotSealed():
                self._sealed(seq, votes.BALLOT, event)
            case orders.ClubOrdersRevealed():
                self._texts[seal(event.salt, event.orders)] = event.orders
            case votes.BallotRevealed():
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


class MarketProjector:
    """A lot or a trade gets its row when it leaves the league's state."""

    def __init__(self, league: League) -> None:
        self._league = league
        self._lots = dict(league.business.lots)
        self._trades = dict(league.business.trades)
        self._sales: list[SaleRow] = []
        self._closed: list[TradeRow] = []
        self._failures: list[FailureRow] = []

    def see(self, seq: int, event: Event) -> None:
        self._see_lots(seq, event)
        self._see_trades(seq, event)

    def save(self) -> None:
        for rows in (self._sales, self._closed, self._failures):
            upsert(self._league.slug, rows)

    def _see_lots(self, seq: int, event: Event) -> None:
        match event:
            case market.TransferListDrawn():
                self._lots |= self._league.business.lots
            case market.LotSold():
                self._settle(seq, event.lot, buyer=event.club, price=event.price)
            case market.LotUnsold():
                self._settle(seq, event.lot, reason=event.reason)
            case market.BidLost():
                self._fail(seq, event, lot=event.lot, amount=event.amount)
            case orders.OrderFailed():
                self._fail(seq, event, field=event.field)

    def _see_trades(self, seq: int, event: Event) -> None:
        match event:
            case offers.TradeOffered():
                self._trades[seq] = self._league.business.trades[seq]
            case offers.TradeAnswered() if event.answer in _ENDINGS:
                self._close(event.trade, _ENDINGS[event.answer])
            case offers.TradeVetoed():
                self._close(event.trade, "vetoed", event.reason)
            case trades.TradeFailed():
                self._close(event.trade, "failed", event.reason)
            case trades.TradeCompleted():
                self._close(event.trade, "completed")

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
