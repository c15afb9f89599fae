"""Showing what a check found."""

from collections.abc import Iterable

from rich.text import Text
from typer import Exit

from games.caveats import UNCHECKED_ROLLS
from games.replay import Remark
from games.signatures import Receipt
from games.steps import Step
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
        _show_receipts(verdict)
        return
    checked = f"{count(verdict.games, 'game')}, {count(verdict.events, 'event')}"
    trusted = any(each.code in UNCHECKED_ROLLS for each in verdict.unchecked)
    holds = "Every fact and hash holds." if trusted else "Every roll, fact and hash holds."
    say(f"Verified {verdict.stream}: {checked}. {holds}", style="bold green")
    say(f"Head hash: {verdict.head}", whole=True)
    if verdict.pinned:
        say(f"The head hash that you gave vouches for everything up to {verdict.pinned}.")
    if verdict.linked:
        say(f"The game is in its league's chain, which is signed at {verdict.linked}.")
    if verdict.fingerprint:
        say(f"Signed by key {verdict.fingerprint}", whole=True)
    _show_receipts(verdict)
    if verdict.unchecked:
        say("\nTaken on trust:", style="bold")
    for caveat in verdict.unchecked:
        say(f"- {caveat.text}")


def show_receipt(receipt: Receipt) -> None:
    say(f"Entered as {receipt.place}. Keep this receipt:", style="bold")
    say(receipt.text, whole=True)


def _show_receipts(verdict: Verdict) -> None:
    for check in verdict.receipts:
        if check.text != verdict.problem:
            say(check.text, style="" if check.finding == "in_history" else "red")


def show_remarks(title: str, remarks: Iterable[Remark | Step]) -> None:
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
