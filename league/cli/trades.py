"""Commands for trades, such as those that are agreed by email."""

from collections.abc import Sequence
from typing import Annotated

from django.utils import timezone
from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, ClubName, LeagueSlug, OneClub, Season
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands.trades import Goods, answer_trade, offer_trade, veto_trade
from league.queries.trades import TradeView, trades
from rules.season.business.offers import Answer

app = Typer()
trade = Typer(help="Offer, answer, veto and list trades.", no_args_is_help=True)
app.add_typer(trade, name="trade", rich_help_panel="Do business")

Number = Annotated[int, Argument(metavar="TRADE", help="Its number, as `trade list` shows it.")]
Players = Annotated[
    list[str] | None, Option(metavar="PLAYER", help="By number or name. May be given many times.")
]
Cash = Annotated[int, Option(min=0, metavar="DOLLARS")]
Tokens = Annotated[int, Option(min=0, max=100, metavar="N", help="Immunity tokens of the Z-chart.")]


@trade.command("list")
def list_trades(
    league: LeagueSlug, season: Season = None, club: OneClub = None, as_json: AsJson = False
) -> None:
    """List a season's trades, and those that are open."""
    answer(trades(operator_of(league), season=season, club=club), as_json, _show_trades)


@trade.command()
def offer(
    league: LeagueSlug,
    club: ClubName,
    partner: Annotated[str, Argument(help="The club that is asked.")],
    give: Players = None,
    take: Players = None,
    give_cash: Cash = 0,
    take_cash: Cash = 0,
    give_tokens: Tokens = 0,
    take_tokens: Tokens = 0,
    as_json: AsJson = False,
) -> None:
    """Offer a trade in a club's name. The log says that you did."""
    gives, takes = (
        Goods(players=give or (), cash=give_cash, tokens=give_tokens),
        Goods(players=take or (), cash=take_cash, tokens=take_tokens),
    )
    answer(offer_trade(operator_of(league), club, partner, gives, takes), as_json, _show_trade)


@trade.command()
def accept(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Accept an offer for the club that was asked."""
    _answer(league, number, "accept", as_json)


@trade.command()
def decline(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Decline an offer for the club that was asked."""
    _answer(league, number, "decline", as_json)


@trade.command()
def withdraw(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Withdraw an offer for the club that made it."""
    _answer(league, number, "withdraw", as_json)


@trade.command()
def veto(
    league: LeagueSlug,
    number: Number,
    reason: Annotated[str, Option(help="Why. Both clubs read it.")],
    as_json: AsJson = False,
) -> None:
    """Stop a trade, before the deadline."""
    vetoed = veto_trade(operator_of(league), number, reason, now=timezone.now())
    answer(vetoed, as_json, _show_trade)


def _answer(league: str, number: int, reply: Answer, as_json: bool) -> None:
    answered = answer_trade(operator_of(league), number, reply, now=timezone.now())
    answer(answered, as_json, _show_trade)


def _show_trade(found: TradeView) -> None:
    say(f"Trade {found.id} is {found.status}: {found}.")


def _show_trades(found: Sequence[TradeView]) -> None:
    rows = ((each.id, each.status, each.week, each, each.reason) for each in found)
    show_table("Trades", [">Trade", "Status", ">Week", "~Terms", "Reason"], rows)
