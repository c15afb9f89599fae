"""The emails that carry links, and the limits that keep them from being a nuisance."""

from datetime import UTC, datetime

from django.conf import settings
from django.db.models import F

from games.notary import host_fingerprint
from league.access.links import Made
from league.access.models import Allowance, EmailLink, Invitation, Link, SignInLink
from league.access.tokens import digest
from league.access.viewer import TooOften
from league.notices.outbox import queue_email
from rules.core.errors import Conflict

TO_ONE_ADDRESS = 5
FROM_ONE_SENDER = 100
"""Each is for one kind of letter in one hour."""


def check_mail_works() -> None:
    if not settings.COMMISH_SENDS_MAIL:
        raise Conflict("no_mail", "This server sends no email. Ask whoever runs it to help you.")


def count_letter(kind: str, *, sender: str, to: str, now: datetime) -> None:
    """Count a request, or raise `TooOften`. A known address counts just as an unknown one does."""
    hour = now.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
    Allowance.objects.filter(hour__lt=hour).delete()
    for subject, limit in ((f"from {sender}", FROM_ONE_SENDER), (f"to {to}", TO_ONE_ADDRESS)):
        key = digest(f"{kind} {subject}")
        Allowance.objects.bulk_create([Allowance(hour=hour, digest=key)], ignore_conflicts=True)
        left = Allowance.objects.filter(hour=hour, digest=key, spent__lt=limit)
        if not left.update(spent=F("spent") + 1):
            raise TooOften(
                "too_many_requests", "That was asked for too often. Try again in an hour."
            )


def send_sign_in(to: str, made: Made[SignInLink]) -> None:
    body = _body("Open this link to sign in to Commish and get a new token.", made.link, made.url)
    queue_email(to, "Sign in to Commish", body)


def send_email_proof(made: Made[EmailLink]) -> None:
    opening = "If you asked to use this address for your Commish account, open this link."
    queue_email(made.link.email, "Confirm your address", _body(opening, made.link, made.url))


def send_invitation(made: Made[Invitation], offer: str) -> None:
    """The league's commissioners can see whether it went, but never its body."""
    body = _body(f"You are invited to be {offer}. Open this link to accept.", made.link, made.url)
    body += f"\nThis server signs its receipts with key {host_fingerprint()}. Keep that.\n"
    queue_email(made.link.email, f"An invitation to be {offer}", body, league=made.link.league_id)


def send_farewell(old_address: str) -> None:
    queue_email(
        old_address,
        "Your Commish account no longer uses this address",
        f"Your account at {settings.COMMISH_URL} no longer uses this address.\n\n"
        "If you did not change it, tell whoever runs the server at once.\n",
    )


def _body(opening: str, link: Link, url: str) -> str:
    return (
        f"{opening}\n\n{url}\n\n"
        f"It works once, until {link.expires_at:%d %B %Y, %H:%M} UTC. Do not pass it on.\n"
        "If you did not expect this message, you need do nothing.\n"
    )
