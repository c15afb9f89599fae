"""What a backup holds that the time after it may have used up, sent or revoked.

As in a migration, the models are those of the release that took the backup.
"""

from datetime import datetime
from typing import NamedTuple

from django.apps.registry import Apps
from django.utils import timezone

from games.models import HostKey
from league import hosting
from league.access.models import Token


class Credentials(NamedTuple):
    """What the database that is being replaced knew."""

    host_key: str
    leagues: list[str]
    tokens: set[str]


def credentials() -> Credentials:
    digests = Token.objects.values_list("digest", flat=True)
    return Credentials(HostKey.objects.get().secret, hosting.hosted_leagues(), set(digests))


def put_leftovers_right(
    models: Apps, taken_at: datetime, later: Credentials | None, *, revoke_tokens: bool
) -> int:
    """Make restored rows safe to serve, and return how many tokens that revoked."""
    for once_only in ("SignInLink", "EmailLink", "Invitation"):
        models.get_model("league", once_only).objects.all().delete()
    models.get_model("league", "Message").objects.filter(status="waiting").delete()
    unfinished = models.get_model("league", "Job").objects.filter(finished_at=None)
    unfinished.update(state="cancelled", holder=None, finished_at=timezone.now())
    models.get_model("league", "Installation").objects.update(rolled_back_to=taken_at)
    tokens = models.get_model("league", "Token").objects.all()
    same_install = models.get_model("games", "HostKey").objects.filter
    if revoke_tokens:
        revoked = list(tokens)
    elif later and same_install(secret=later.host_key).exists():
        # A token that went only because its league was deleted comes back with the league.
        gone = (token for token in tokens if token.digest not in later.tokens)
        revoked = [token for token in gone if token.league_id in (None, *later.leagues)]
    else:
        revoked = []
    for token in revoked:
        token.delete()
    return len(revoked)
