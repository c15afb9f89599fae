"""Commands for club orders, the transfer list and a club's money."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from django.utils import timezone
from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, ClubName, LeagueSlug, OneClub, Season
from league.cli.operator import operator_of
from league.cli.output import answer, money, say, show_table
from league.cli.verdicts import show_receipt
from league.commands.club_orders import send_club_orders
from league.commands.orders import Accepted
from league.importers.json_file import read_json
from league.importers.upload import read_file
from league.queries import club_orders, statements
from league.queries import market as market_queries
from league.queries.clubs import ratings
from league.queries.leagues import club_names
from league.wording import figures_of, label
from rules.core.events import Json

app = Typer(rich_help_panel="Do business")
orders = Typer(help="Draft, check and enter bids and other club orders.", no_args_is_help=True)
app.add_typer(orders, name="club-orders", rich_help_panel="Do business")

OrdersFile = Annotated[Path, Argument(help="Club orders in JSON, as `draft` prints them.")]


@orders.command()
def draft(league: LeagueSlug, club: ClubName, as_json: AsJson = False) -> None:
    """Print club orders that change nothing, to edit."""
    answer(club_orders.draft_club_orders(operator_of(league), club), as_json, _show_json)


@orders.command()
def check(league: LeagueSlug, club: ClubName, file: OrdersFile, as_json: AsJson = False) -> None:
    """Show how club orders are read, with their faults and warnings. Nothing is stored."""
    viewer, given = operator_of(league), _read(file)
    accepted = send_club_orders(viewer, club, given, now=timezone.now(), dry_run=True)
    answer(accepted, as_json, _show_accepted)


@orders.command()
def enter(league: LeagueSlug, club: ClubName, file: OrdersFile, as_json: AsJson = False) -> None:
    """Enter club orders, in place of any sent this week. The log says that you did."""
    accepted = send_club_orders(operator_of(league), club, _read(file), now=timezone.now())
    answer(accepted, as_json, _show_accepted)


@orders.command()
def show(
    league: LeagueSlug,
    club: ClubName,
    season: Season = None,
    week: Annotated[int | None, Option(min=1, max=10_000, help="By default, this one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a week's club orders, once its deadline has passed."""
    sent, _ = club_orders.sent_club_orders(operator_of(league), club, season=season, week=week)
    answer(sent, as_json, _show_json)


@orders.command()
def status(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show whose club orders and ballots are waiting, sealed."""
    answer(club_orders.club_arrivals(operator_of(league)), as_json, _show_arrivals)


@orders.command()
def failed(
    league: LeagueSlug, club: ClubName, season: Season = None, as_json: AsJson = False
) -> None:
    """List a club's losing bids, and its orders that could not be carried out."""
    found = club_orders.failed_orders(operator_of(league), club, season=season)
    answer(found, as_json, _show_failed)


@app.command()
def market(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show the transfer list."""
    viewer = operator_of(league)
    answer(market_queries.transfer_list(viewer), as_json, partial(_show_list, ratings(viewer)))


@app.command()
def sales(
    league: LeagueSlug,
    season: Season = None,
    club: OneClub = None,
    unsold: Annotated[bool, Option("--unsold", help="Also the lots with no buyer.")] = False,
    as_json: AsJson = False,
) -> None:
    """List a season's sales from the transfer list."""
    viewer = operator_of(league)
    found = market_queries.sales(viewer, season=season, club=club, unsold=unsold)
    answer(found, as_json, partial(_show_sales, club_names(viewer)))


@app.command()
def statement(
    league: LeagueSlug, club: ClubName, season: Season = None, as_json: AsJson = False
) -> None:
    """Show a club's money for a season, by account."""
    answer(statements.statement(operator_of(league), club, season=season), as_json, _show_statement)


@app.command()
def trial_balance(league: LeagueSlug, season: Season = None, as_json: AsJson = False) -> None:
    """Show the balance of every account in the ledger. They sum to 0."""
    answer(statements.trial_balance(operator_of(league), season=season), as_json, _show_balances)


def _read(file: Path) -> Json:
    return read_json(read_file(file), holds="the orders")


def _show_json(document: Json) -> None:
    say(msgspec.json.format(msgspec.json.encode(document)).decode(), whole=True)


def _show_accepted(accepted: Accepted) -> None:
    _show_json({field: value for field, value in accepted.orders.items() if value})
    for warning in accepted.warnings:
        say(f"{warning.field}: {warning.message}", style="yellow")
    if receipt := accepted.receipt:
        show_receipt(receipt)
    else:
        say("These club orders would be accepted. Nothing was stored.", style="bold")


def _show_arrivals(found: Sequence[club_orders.ClubArrival]) -> None:
    def arrival(sealing: club_orders.Sealing | None) -> str:
        return f"{sealing.by}, {sealing.at}" if sealing else "none"

    rows = ((each.name, arrival(each.orders), arrival(each.ballot)) for each in found)
    show_table("Sealed and waiting", ["Club", "Club orders", "Ballot"], rows)


def _show_failed(found: Sequence[club_orders.FailedOrder]) -> None:
    rows = (
        (each.week, each.field or f"{money(each.amount or 0)} for lot {each.lot}", each.reason)
        for each in found
    )
    show_table("Losing bids and failed orders", [">Week", "Order", "~Reason"], rows)


def _show_list(figures: Sequence[str], found: market_queries.TransferList) -> None:
    def show_players(title: str, players: Sequence[market_queries.ForSale]) -> None:
        lots = ((e.lot, e.player, e.position, money(e.reserve), e.seller) for e in players)
        cards = figures_of([each.card for each in players], figures)
        rows = ((*lot, *card) for lot, card in zip(lots, cards, strict=True))
        headings = [">Lot", "Player", "Position", ">Reserve", "Seller"]
        headings += (f">{label(figure)}" for figure in figures)
        show_table(title, headings, rows)

    show_players("Transfer list", found.lots)
    if found.listings:
        show_players("For the next list", found.listings)


def _show_sales(clubs: Mapping[str, str], found: Sequence[market_queries.Sale]) -> None:
    rows = (
        (
            *(each.week, each.lot, each.player),
            *(clubs.get(each.seller or ""), clubs.get(each.buyer or "")),
            *(None if each.price is None else money(each.price), each.reason),
        )
        for each in found
    )
    show_table("Sales", [">Week", ">Lot", "Player", "From", "To", ">Price", "~Not sold"], rows)


def _show_statement(found: statements.Statement) -> None:
    rows = [
        ("Opening balance", None, None, money(found.opening_balance)),
        *(
            (label(each.account), money(each.received), money(each.paid), money(each.net))
            for each in found.accounts
        ),
        ("Closing balance", None, None, money(found.closing_balance)),
    ]
    title = f"{found.club_name}, season {found.season}"
    show_table(title, ["Account", ">Received", ">Paid", ">Net"], rows)
    if costs := found.running_costs:
        bills = ", ".join(f"{account} {money(amount)}" for account, amount in costs.items())
        say(f"\nEach league round now costs: {bills}.")


def _show_balances(found: statements.TrialBalance) -> None:
    rows = ((account, money(balance)) for account, balance in found.accounts.items())
    show_table(f"Trial balance, to season {found.season}", ["Account", ">Balance"], rows)
    say(f"\nTotal: {money(found.total)}")
