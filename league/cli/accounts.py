"""The operator's commands for accounts."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from django.db import transaction
from django.utils import timezone
from msgspec import UNSET
from typer import Argument, Option, Typer

from league.access.models import Account
from league.access.viewer import OPERATOR
from league.cli.arguments import AsJson
from league.cli.output import answer, count, say, show_table
from league.commands import accounts, deleting, signing_in
from league.config.database import prepare_database
from league.queries.accounts import AccountSummary, all_accounts, find_account, summary
from rules.core.errors import Refused

app = Typer(help="Add, change and delete accounts, and let people back in.", no_args_is_help=True)

Who = Annotated[str, Argument(metavar="ACCOUNT", help="Its id or its email address.")]
Email = Annotated[
    str | None, Option(help="Check it well: whoever reads its mail can sign in to the account.")
]


@app.command()
def add(
    name: Annotated[str, Option(help="The person's name.")],
    email: Email = None,
    founder: Annotated[bool, Option("--founder", help="Let him found leagues.")] = False,
    as_json: AsJson = False,
) -> None:
    """Open an account, and print a link that signs in to it."""
    prepare_database()
    with transaction.atomic():
        account = accounts.open_account(name, email, founder=founder)
        printed = signing_in.print_sign_in(account, now=timezone.now())
    answer(printed, as_json, _show_link)


@app.command("list")
def list_accounts(as_json: AsJson = False) -> None:
    """Show every account, with its member number in each league."""
    prepare_database()
    answer(all_accounts(), as_json, _show_accounts)


@app.command()
def link(account: Who, as_json: AsJson = False) -> None:
    """Print a sign-in link for someone who is locked out. His leagues' logs say that you did."""
    answer(signing_in.print_sign_in(_found(account), now=timezone.now()), as_json, _show_link)


@app.command("set")
def amend(
    account: Who,
    name: Annotated[str | None, Option(help="A new name.")] = None,
    email: Email = None,
    no_email: Annotated[bool, Option("--no-email", help="Remove the address.")] = False,
    founder: Annotated[bool | None, Option(help="Whether he may found leagues.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change an account."""
    if no_email and email is not None:
        raise Refused("bad_usage", "Give --email or --no-email, and not both.")
    found = _found(account)
    address = email if no_email or email is not None else UNSET
    with transaction.atomic():
        amended = accounts.amend_account(found, name=name, email=address, founder=founder)
        if amended.email not in (None, found.email):
            signing_in.announce_access(amended)
    answer(summary(amended), as_json, lambda each: _show_accounts([each]))


@app.command()
def revoke_tokens(account: Who, as_json: AsJson = False) -> None:
    """Revoke all of an account's tokens and links, as when one has leaked."""
    revoked = accounts.revoke_all_tokens(_found(account))
    answer({"revoked": revoked}, as_json, lambda _: say(f"Revoked {count(revoked, 'token')}."))


@app.command()
def delete(
    account: Who,
    yes: Annotated[bool, Option("--yes", help="Needed, since it cannot be undone.")] = False,
    as_json: AsJson = False,
) -> None:
    """Take an account out of its leagues and delete it. Their logs stay whole."""
    found = _found(account)
    if not yes:
        raise Refused("not_confirmed", f"Add --yes to delete the account of {found.name} for good.")
    deleting.delete_account(found, by=OPERATOR)
    answer({"deleted": found.pk}, as_json, lambda _: say(f"Deleted the account of {found.name}."))


def pass_it_on(expires_at: datetime) -> str:
    return f"Pass the link on yourself. It works once, until {expires_at:%d %B %Y, %H:%M} UTC."


def _found(typed: str) -> Account:
    prepare_database()
    return find_account(typed)


def _show_link(printed: signing_in.PrintedLink) -> None:
    say(printed.link)
    say(pass_it_on(printed.expires_at), stderr=True)


def _show_accounts(found: Sequence[AccountSummary]) -> None:
    rows = (
        (
            each.id,
            each.name,
            each.email,
            "yes" if each.founder else "no",
            ", ".join(f"{league} {number}" for league, number in each.members.items()),
        )
        for each in found
    )
    show_table("Accounts", [">Id", "Name", "Email", "Founder", "Member"], rows)
