"""Commands for disputes."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, ClubName, LeagueSlug, Reason
from league.cli.explaining import show_chain
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands import disputes as commands
from league.queries.disputes import Dispute, DisputeFile, dispute_file, disputes
from league.queries.leagues import club_name

app = Typer()
group = Typer(help="Open disputes, comment on them and decide them.", no_args_is_help=True)
app.add_typer(group, name="dispute", rich_help_panel="Check a league")

Number = Annotated[int, Argument(metavar="DISPUTE", help="Its number, as `dispute list` shows it.")]
RulingMade = Annotated[
    str | None, Option(metavar="LEAGUE#SEQ", help="A ruling that you have made on it.")
]


@group.command("open")
def open_dispute(
    league: LeagueSlug,
    club: ClubName,
    subject: Annotated[
        str, Argument(metavar="GAME_OR_EVENT", help="A game's id, or an event as STREAM#SEQ.")
    ],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    """Open a dispute for a club. The audit is attached to it."""
    answer(
        commands.open_dispute(operator_of(league), subject, reason, club),
        as_json,
        partial(_show_file, league),
    )


@group.command("list")
def list_disputes(
    league: LeagueSlug,
    season: Annotated[int | None, Option(help="By default, all.")] = None,
    only_open: Annotated[bool, Option("--open", help="Only those still to decide.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the disputes."""
    found = disputes(operator_of(league), season=season, status="open" if only_open else None)
    answer(found, as_json, partial(_show_disputes, league))


@group.command()
def show(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Show a dispute with its audit, its comments and the chain behind it."""
    answer(dispute_file(operator_of(league), number), as_json, partial(_show_file, league))


@group.command()
def comment(
    league: LeagueSlug,
    number: Number,
    text: Annotated[str, Argument(help="The parties, auditors and commissioners can read it.")],
    as_json: AsJson = False,
) -> None:
    """Comment on an open dispute."""
    answer(
        commands.comment_on_dispute(operator_of(league), number, text),
        as_json,
        partial(_show_dispute, league),
    )


@group.command()
def uphold(
    league: LeagueSlug,
    number: Number,
    reason: Reason,
    ruling: RulingMade = None,
    as_json: AsJson = False,
) -> None:
    """Uphold a dispute. Only a ruling changes what was disputed, so make that first."""
    done = commands.decide_dispute(operator_of(league), number, "upheld", reason, ruling)
    answer(done, as_json, partial(_show_dispute, league))


@group.command()
def reject(
    league: LeagueSlug,
    number: Number,
    reason: Reason,
    ruling: RulingMade = None,
    as_json: AsJson = False,
) -> None:
    """Reject a dispute."""
    done = commands.decide_dispute(operator_of(league), number, "rejected", reason, ruling)
    answer(done, as_json, partial(_show_dispute, league))


@group.command()
def withdraw(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Withdraw a dispute that you opened."""
    answer(
        commands.withdraw_dispute(operator_of(league), number),
        as_json,
        partial(_show_dispute, league),
    )


def _show_dispute(league: str, found: DisputeFile) -> None:
    name = partial(club_name, operator_of(league))
    say(f"Dispute {found.id}, of {found.subject}: {found.status}", style="bold")
    say(f"Opened for {name(found.club)} by {found.by}: {found.reason}")
    say(f"Parties: {', '.join(map(name, found.parties))}")
    for each in found.comments:
        say(f"Comment by {each.by}: {each.text}")
    if found.closed_by:
        grounds = f": {found.grounds}" if found.grounds else ""
        say(f"{found.status.capitalize()} by {found.closed_by}{grounds}")
    if found.ruling:
        say(f"Ruling: {found.ruling}")


def _show_file(league: str, found: DisputeFile) -> None:
    _show_dispute(league, found)
    say("\nAudit", style="bold")
    for audit in found.audit:
        say(str(audit), style="green" if audit.ok else "bold red")
        say(f"  Head hash: {audit.head}", whole=True)
        for caveat in audit.unchecked:
            say(f"  Taken on trust: {caveat.text}")
    if not found.audit:
        say("There was nothing to replay.")
    if found.why:
        say()
        show_chain(found.why)


def _show_disputes(league: str, found: Sequence[Dispute]) -> None:
    name = partial(club_name, operator_of(league))
    rows = (
        (it.id, it.season, it.week, name(it.club), it.subject, it.status, it.reason) for it in found
    )
    headings = [">Dispute", ">Season", ">Week", "Club", "Subject", "Status", "Reason"]
    show_table("Disputes", headings, rows)
