"""Commands for rule changes, a league's own awards, payments and friendlies."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, AtOnce, GameId, LeagueSlug, Reason
from league.cli.operator import league_of, operator_of
from league.cli.output import answer, money, say
from league.commands.friendlies import cancel_friendly, schedule_friendly
from league.commands.house_awards import add_award, retire_award
from league.commands.payments import Payment, make_payment
from league.commands.rule_changes import withdraw_change
from league.queries.games import Game
from league.queries.rule_changes import RuleChange, rule_changes

app = Typer(rich_help_panel="Run a league")
award = Typer(help="Add and retire voted or chosen awards.", no_args_is_help=True)
friendly = Typer(help="Schedule and cancel friendlies.", no_args_is_help=True)
app.add_typer(award, name="award", rich_help_panel="Players and honours")
app.add_typer(friendly, name="friendly", rich_help_panel="Run a league")


@app.command("rule-changes")
def list_changes(
    league: LeagueSlug,
    pending: Annotated[bool, Option("--pending", help="Only those that wait.")] = False,
    withdraw: Annotated[
        int | None, Option(metavar="CHANGE", help="Take one of those back.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the changes to options, charts and awards, or withdraw one."""
    viewer = operator_of(league)
    if withdraw is not None:
        answer(withdraw_change(viewer, withdraw), as_json, show_change)
    else:
        answer(rule_changes(viewer, status="pending" if pending else None), as_json, _show_changes)


@award.command()
def add(
    league: LeagueSlug,
    name: str,
    voted: Annotated[
        bool, Option("--voted/--chosen", help="By the managers, or by the commissioner.")
    ] = True,
    prize: Annotated[int, Option(help="For the winner's club.")] = 0,
    division: Annotated[int | None, Option(help="The only one that can win it.")] = None,
    at_once: AtOnce = False,
    reason: Reason = "",
    as_json: AsJson = False,
) -> None:
    """Add an award, or give new terms to the one of that name."""
    change = add_award(
        operator_of(league),
        name,
        "vote" if voted else "commissioner",
        prize=prize,
        division=division,
        at_once=at_once,
        reason=reason,
    )
    answer(change, as_json, show_change)


@award.command()
def retire(
    league: LeagueSlug,
    key: Annotated[str, Argument(metavar="AWARD", help="Its key, as `awards` shows it.")],
    at_once: AtOnce = False,
    reason: Reason = "",
    as_json: AsJson = False,
) -> None:
    """Give an award no more. Its past honours stand."""
    answer(
        retire_award(operator_of(league), key, at_once=at_once, reason=reason), as_json, show_change
    )


@app.command()
def pay(
    league: LeagueSlug,
    amount: int,
    label: Annotated[str, Option(help="What it is for. Everyone can read it.")],
    payer: Annotated[str | None, Option("--from", help="A club. By default, the league.")] = None,
    payee: Annotated[str | None, Option("--to", help="A club. By default, the league.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a labelled payment to a club, from one, or between two."""
    paid = make_payment(operator_of(league), amount, label, payer=payer, payee=payee)
    answer(paid, as_json, _show_payment)


@friendly.command()
def schedule(
    league: LeagueSlug,
    home: str,
    away: str,
    week: Annotated[int | None, Option(help="By default, the first that takes orders.")] = None,
    neutral: Annotated[bool, Option("--neutral", help="Neither club is at home.")] = False,
    as_json: AsJson = False,
) -> None:
    """Schedule a game that counts in no table or record."""
    game = schedule_friendly(operator_of(league), home, away, week=week, neutral=neutral)
    answer(game, as_json, _show_friendly)


@friendly.command()
def cancel(game: GameId, reason: Reason, as_json: AsJson = False) -> None:
    """Cancel a friendly whose orders have not closed."""
    answer(cancel_friendly(operator_of(league_of(game)), game, reason), as_json, _show_friendly)


def show_change(change: RuleChange) -> None:
    say(str(change), style="bold")
    for line in change.lines:
        say(f"  {line}")
    if change.reason:
        say(f"  Reason: {change.reason}")


def _show_changes(found: Sequence[RuleChange]) -> None:
    for change in found:
        show_change(change)
    if not found:
        say("None.")


def _show_payment(paid: Payment) -> None:
    payer, payee = paid.payer or "the league", paid.payee or "the league"
    say(f"Paid {money(paid.amount)} from {payer} to {payee}: {paid.label} ({paid.event})")


def _show_friendly(game: Game) -> None:
    sides = f"{game.home_name} v {game.away_name}"
    say(f"Friendly {game.id}, {sides} in week {game.week}, is {game.status}.")
