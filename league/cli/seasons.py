"""Commands for the end of a season, and for the clubs that come and go."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli import tables
from league.cli.arguments import AsJson, ClubName, LeagueSlug, Reason
from league.cli.operator import operator_of
from league.cli.output import answer, money, say, show_table
from league.commands import advancing, reshaping
from league.queries import season_end as preview
from league.queries.club_changes import ClubChange, club_changes
from league.wording import in_words
from rules.season.shape.founders import typed_positions

app = Typer(rich_help_panel="Run a league")
changes = Typer(help="Announce clubs that join or leave next season.", no_args_is_help=True)
app.add_typer(changes, name="club-changes", rich_help_panel="Run a league")

_FATES = {
    "caretaker": "The auto-manager plays its games until it has a new manager.",
    "forfeit": "Its results stand, and it forfeits the rest. It leaves when the season ends.",
    "expunge": "Its results no longer count. It leaves when the season ends.",
}


@app.command()
def season_end(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show what the season's end would bring. Nothing is changed."""
    found = preview.season_end(operator_of(league))
    answer(found, as_json, lambda _: _show_preview(league, found))


@app.command()
def approve(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Let a season that waits for approval end, and open the next."""
    goal = advancing.approve_season_end(operator_of(league))
    result = advancing.make_for(league, goal, before_step=_tell_step)
    answer(result, as_json, lambda _: say(f"It is now season {result.season}, week {result.week}."))


@app.command()
def withdraw_club(
    league: LeagueSlug, club: ClubName, reason: Reason, as_json: AsJson = False
) -> None:
    """Withdraw a club in mid-season. The option `withdrawal` settles its games."""
    gone = reshaping.withdraw_club(operator_of(league), club, reason)
    answer(gone, as_json, lambda _: say(f"{gone.name} has withdrawn. {_FATES[gone.policy]}"))


@changes.command("list")
def list_changes(league: LeagueSlug, as_json: AsJson = False) -> None:
    """List the clubs that will join or leave."""
    answer(club_changes(operator_of(league)), as_json, _show_changes)


@changes.command()
def join(
    league: LeagueSlug,
    name: Annotated[str, Argument(help="The new club's name.")],
    positions: Annotated[str | None, Option(help="Its players' positions, youngest first.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a club at the foot of the league, with a squad made by the dice."""
    chosen = None if positions is None else typed_positions(positions)
    new = reshaping.announce_arrival(operator_of(league), name, chosen)
    answer(new, as_json, lambda _: say(f'{new.name} joins next season, as "{new.club}".'))


@changes.command()
def leave(league: LeagueSlug, club: ClubName, as_json: AsJson = False) -> None:
    """Let a club play out this season and then leave, with its players and its money."""
    leaver = reshaping.announce_departure(operator_of(league), club)
    answer(leaver, as_json, lambda _: say(f"{leaver.name} leaves when the next season opens."))


@changes.command()
def cancel(league: LeagueSlug, club: ClubName, as_json: AsJson = False) -> None:
    """Take an announcement back."""
    undone = reshaping.cancel_announcement(operator_of(league), club)
    answer(undone, as_json, lambda _: say(f"{undone.name} is no longer {undone.change}."))


def _tell_step(step: advancing.ClosingStep) -> None:
    say(f"Step {step.done + 1} of {step.total}: {in_words(step.name)}", stderr=True)


def _show_changes(found: Sequence[ClubChange]) -> None:
    rows = ((each.name, each.club, each.change) for each in found)
    show_table("Next season", ["Club", "Slug", "Change"], rows, empty="The clubs stay the same.")


def _show_preview(slug: str, end: preview.SeasonEnd) -> None:
    say(f"If season {end.season} ended as it stands", style="bold")
    tables.show_standings(end.standings)
    moves = (
        (
            each.club_name,
            "up" if each.to_division < each.from_division else "down",
            each.to_division,
        )
        for each in end.moves
    )
    show_table("Promotion and relegation", ["Club", "Goes", ">To"], moves)
    honours = (
        (each.name, each.winner, money(each.prize) if each.prize else "", each.citation)
        for each in end.honours
    )
    show_table("Titles and awards", ["Honour", "Winner", ">Prize", "~For"], honours)
    _show_payments(end.payments)
    retirements = ((each.player, each.club_name) for each in end.retirements)
    show_table("Retirements", ["Player", "Club"], retirements)
    say("\nStill open", style="bold")
    for matter in end.still_open:
        say(f"- {matter}")
    if end.stage == "awaiting_approval":
        say(f"\nThe league waits for you. To go on: commish approve {slug}", style="bold")


def _show_payments(payments: Sequence[preview.ComingPayment]) -> None:
    totals: dict[str, Counter[str]] = {}
    for each in payments:
        totals.setdefault(each.club_name, Counter())[each.account] += each.amount
    accounts = list(dict.fromkeys(each.account for each in payments))
    rows = (
        (club, *(money(paid[each]) if paid[each] else "" for each in accounts), money(paid.total()))
        for club, paid in sorted(totals.items())
    )
    headings = ["Club", *(f">{in_words(each).capitalize()}" for each in accounts), ">Net"]
    show_table("Money", headings, rows)
