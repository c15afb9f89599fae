"""A tournament that is rolled back, and later restored, while a board waits for a manager."""

from django.utils import timezone

from league.commands.rollbacks import record_rollback
from tests.golden.running import commish

SLUG = "restored"


def restored(scratch):
    """It has no seed, for the dice of a predictable league are never replaced."""
    commish("create", "slapshot", "--slug", SLUG, "--set", "withdrawal=forfeit")
    first, *_, last = (club["slug"] for club in commish("clubs", SLUG))
    commish("token", SLUG, "--role", "manager", "--club", first)
    commish("withdraw-club", SLUG, last, "--reason", "Moved away")
    commish("advance", SLUG)
    record_rollback(SLUG, to=timezone.now())
    commish("resume", SLUG)
    commish("answer", commish("questions", SLUG)[0]["id"])
    commish("export", SLUG, scratch / "archive")
    commish("delete", SLUG, "--confirm", SLUG)
    commish("restore", scratch / "archive")
    commish("advance", SLUG, "--seasons", 1, "--take-defaults")
    return SLUG
