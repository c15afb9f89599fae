"""Notices of a club's business: its trades, its bids and orders, and its manager's vote."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias, get_args

from django.conf import settings

from games.rulebooks import rulebook
from league.notices.news import News, Notice, Seen
from league.notices.text import one_line, paragraphs, section
from league.projections.models import SaleRow
from league.queries.clubs import player_names
from league.queries.trades import TradeView, numbered_trades
from rules.core.events import Event
from rules.season.business.market import BidLost, LotSold
from rules.season.business.offers import TradeAnswered, TradeOffered, TradeVetoed
from rules.season.business.orders import OrderFailed
from rules.season.business.trades import TradeCompleted, TradeFailed
from rules.season.business.votes import is_last_turn
from rules.season.inputs import Act
from rules.season.seals import ballots_due

_TradeEvent: TypeAlias = TradeOffered | TradeAnswered | TradeVetoed | TradeCompleted | TradeFailed
_BALLOT = '{"votes": {"AWARD": "CLUB"}}'


def trades(news: News) -> Iterator[Notice]:
    """Tell a manager where each of his trades stands, unless it was he who last moved it."""
    viewer = news.viewer
    steps: list[Seen[_TradeEvent]] = news.of(*get_args(_TradeEvent))
    latest = {
        seq if isinstance(event, TradeOffered) else event.trade: Seen(seq, event)
        for seq, event in steps
        if viewer.club in (event.club, event.partner)
    }
    told = {
        number: seen
        for number, seen in latest.items()
        if not (isinstance(seen.event, Act) and seen.event.by == viewer.by)
    }
    for trade in numbered_trades(viewer, news.league, told):
        asked = trade.status == "offered" and trade.takes.club == viewer.club
        yield Notice(
            key=str(told[trade.id].seq),
            subject=f"Trade {trade.id} {_verb(trade)}",
            text=paragraphs(
                _terms(trade),
                trade.reason and one_line(f"Reason: {trade.reason}"),
                _how_to(news, "To answer:", trade, "accept", "decline") if asked else None,
            ),
            events=[told[trade.id]],
        )


def trades_to_review(news: News) -> Iterator[Notice]:
    """Tell commissioners of each trade that was agreed, while it can still be vetoed."""
    agreed = [
        trade.number
        for trade in news.league.business.trades.values()
        if news.viewer.commissioner and news.after < (trade.accepted or 0) <= news.until
    ]
    for trade in numbered_trades(news.viewer, news.league, agreed):
        yield Notice(
            key=str(trade.id),
            subject=f"Trade {trade.id} will go ahead unless it is vetoed",
            text=paragraphs(
                _terms(trade),
                _how_to(news, "To stop it, give a reason:", trade, "veto"),
                news.next_deadline(),
            ),
        )


def market(news: News) -> Iterator[Notice]:
    club = news.viewer.club
    won = [seen for seen in news.of(LotSold) if seen.event.club == club]
    lost = [seen for seen in news.of(BidLost) if seen.event.club == club]
    failed = [seen for seen in news.of(OrderFailed) if seen.event.club == club]
    events: list[Seen[Event]] = [*won, *lost, *failed]
    if not events:
        return
    names = _lot_names(news, [*(each.lot for _, each in won), *(each.lot for _, each in lost)])
    yield Notice(
        key=str(max(seen.seq for seen in events)),
        subject="What came of your club orders",
        text=paragraphs(
            section("Lots won", (f"{names[e.lot]}, for ${e.price:,}" for _, e in won)),
            section(
                "Bids lost",
                (one_line(f"${e.amount:,} for {names[e.lot]}: {e.reason}") for _, e in lost),
            ),
            section("Orders that failed", (one_line(f"{e.field}: {e.reason}") for _, e in failed)),
        ),
        events=events,
    )


def votes_due(news: News) -> Iterator[Notice]:
    """Once in a season's last turn, tell a manager who has not voted."""
    league, club = news.league, news.viewer.club
    closing = is_last_turn(league) and league.season.drawn and not ballots_due(league)
    if not (club and closing) or club in league.business.ballot_seals:
        return
    awards = rulebook(league.rulebook, league.revision).awards(league)
    if lines := [f"{each.key}: {each.name}" for each in awards if each.decided_by == "vote"]:
        yield Notice(
            key=str(league.season.number),
            subject=f"Your votes for season {league.season.number} are due",
            text=paragraphs(
                "The vote closes with this week's orders.",
                section("You may name one club, other than your own, for each of:", lines),
                section("To vote:", (f"PUT {api_of(news)}/clubs/{club}/ballot/", _BALLOT)),
                news.next_deadline(),
            ),
            expires_at=news.deadline,
        )


def _verb(trade: TradeView) -> str:
    return "has failed" if trade.status == "failed" else f"was {trade.status}"


def _terms(trade: TradeView) -> str:
    return one_line(f"The terms: {trade}.")


def _how_to(news: News, title: str, trade: TradeView, *actions: str) -> str:
    return section(title, (f"POST {api_of(news)}/trades/{trade.id}/{each}/" for each in actions))


def api_of(news: News) -> str:
    return f"{settings.COMMISH_URL}/api/v1/leagues/{news.league.slug}"


def _lot_names(news: News, lots: Sequence[int]) -> dict[int, str]:
    sales = SaleRow.objects.filter(league=news.league.slug, entry__gt=news.after, lot__in=lots)
    players = dict(sales.values_list("lot", "player"))
    names = player_names(news.viewer, players.values())
    return {lot: one_line(f"{names[player]} (lot {lot})") for lot, player in players.items()}
