"""Showing what a check found."""

from collections.abc import Iterable

from rich.text import Text
from typer import Exit

from games.replay import Remark
from games.verify import Verdict
from league.cli.output import CHECK_FAILED, answer, count, printable, say, show_table


def conclude(verdict: Verdict, as_json: bool) -> None:
    """Print the verdict. If it is a failure, so is the command."""
    answer(verdict, as_json, show_verdict)
    if not verdict.ok:
        raise Exit(CHECK_FAILED)


def show_verdict(verdict: Verdict) -> None:
    if not verdict.ok:
        say(f"FAILED at {verdict.stream}#{verdict.seq}. {verdict.problem}", style="bold red")
        return
    checked = f"{count(verdict.games, 'game')}, {count(verdict.events, 'event')}"
    say(
        f"Verified {verdict.stream}: {checked}. Every roll, fact and hash holds.",
        style="bold green",
    )
    if verdict.reported:
        say(f"Taken on trust: the score of {count(verdict.reported, 'game')} played elsewhere.")
    say(f"Head hash: {verdict.head}", whole=True)
    if verdict.pinned:
        say(f"The head hash that you gave vouches for everything up to {verdict.pinned}.")


def show_remarks(title: str, remarks: Iterable[Remark]) -> None:
    rows = (
        (
            each.seq,
            each.rule,
            Text(printable(each.text), style="dim" if each.type == "roll" else ""),
        )
        for each in remarks
    )
    show_table(title, [">#", "Rule", "What happened"], rows)
    say()
