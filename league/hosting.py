"""The leagues that this install hosts."""

import re

from django.db import IntegrityError, models, transaction
from django.utils.text import slugify

from games import log
from games.erasure import erase
from games.prepared import prepared
from rules.core.errors import Conflict, NotFound, Refused

LONGEST_SLUG = 50

_SLUG = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{LONGEST_SLUG - 1}}}")


class HostedLeague(models.Model):
    """The row that a league's other rows hang from, and that its writers lock."""

    slug = models.CharField(primary_key=True, max_length=LONGEST_SLUG)

    def __str__(self) -> str:
        return self.slug


def slug_for(name: str) -> str:
    """Return a name in the form that ids take. It is empty if the name has no Latin letters."""
    return slugify(name.replace("/", " "))[:LONGEST_SLUG].strip("-_")


def is_slug(text: str) -> bool:
    return bool(_SLUG.fullmatch(text))


def is_hosted(slug: str) -> bool:
    return is_slug(slug) and HostedLeague.objects.filter(slug=slug).exists()


def hosted_leagues() -> list[str]:
    return sorted(HostedLeague.objects.values_list("slug", flat=True))


def host(slug: str) -> None:
    """Claim a slug for a new league, inside the transaction that founds it."""
    if not is_slug(slug):
        raise Refused(
            "bad_slug",
            f'"{slug}" cannot be a league\'s slug. Use up to {LONGEST_SLUG} small letters, digits '
            f'and hyphens, like "{slug_for(slug) or "my-league"}".',
        )
    try:
        with transaction.atomic():
            HostedLeague.objects.create(slug=slug)
    except IntegrityError as error:
        raise slug_taken(slug) from error
    if not log.tip(slug).events:
        # Games are played outside the lock, so one may have landed after its league was deleted.
        erase(slug)


@transaction.atomic
def unhost(slug: str) -> None:
    """Delete a league's log, its vault and every row that hangs from it, and free its slug."""
    # Unlike `lock`, this also holds back whoever is adding a row that refers to the league.
    league = HostedLeague.objects.select_for_update().filter(slug=slug).first()
    if league is None:
        raise no_such_league(slug)
    erase(slug)
    league.delete()


def lock(slug: str) -> None:
    """Wait for the league's other writers, and keep them out until the transaction ends."""
    if not _locked(slug):
        raise no_such_league(slug)


@prepared
def _locked(slug: str) -> "models.QuerySet[HostedLeague, str]":
    # NO KEY lets other transactions go on adding rows that refer to the league.
    leagues = HostedLeague.objects.select_for_update(no_key=True)
    return leagues.filter(slug=slug).values_list("slug", flat=True)


def no_such_league(slug: str, hint: str = "") -> NotFound:
    return NotFound("no_such_league", f'There is no league "{slug}".{hint}')


def slug_taken(slug: str) -> Conflict:
    return Conflict("slug_taken", f'There is already a league "{slug}".')
