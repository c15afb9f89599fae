"""Links that work once: invitations, sign-in links and proofs of an email address."""

import secrets
from datetime import datetime, timedelta
from typing import Generic, NamedTuple, TypeVar

from django.conf import settings

from league.access.models import EmailLink, Invitation, Link, SignInLink
from league.access.tokens import digest
from rules.core.errors import NotFound

L = TypeVar("L", bound=Link)


class DeadLink(NotFound):
    """The link cannot be used, and nobody is told whether it ever could."""


class Made(NamedTuple, Generic[L]):
    link: L
    url: str
    """It cannot be had again."""


class Links(Generic[L]):
    """All links of one kind. One that is used, revoked or expired is like one that never was."""

    def __init__(self, model: type[L], path: str, remedy: str) -> None:
        self._model, self._path, self._remedy = model, path, remedy

    def make(self, *, now: datetime, lasts: timedelta, **fields: object) -> Made[L]:
        links, secret = self._model._default_manager, secrets.token_urlsafe(32)
        links.filter(expires_at__lte=now).delete()
        expires_at = now.replace(microsecond=0) + lasts
        link = links.create(digest=digest(secret), expires_at=expires_at, **fields)
        return Made(link, f"{settings.COMMISH_URL}/{self._path}/{secret}/")

    def find(self, secret: str, now: datetime) -> L:
        link = self._model._default_manager.filter(
            digest=digest(secret), expires_at__gt=now
        ).first()
        if link is None:
            raise self._dead()
        return link

    def use_up(self, link: L) -> None:
        """Of two transactions that found the same link, only one gets past this."""
        deleted, _ = self._model._default_manager.filter(pk=link.pk).delete()
        if not deleted:
            raise self._dead()

    def _dead(self) -> DeadLink:
        problem = "This link has been used, has expired or was not copied whole."
        return DeadLink("dead_link", f"{problem} {self._remedy}")


INVITATIONS = Links(Invitation, "invitations", "Ask the commissioner for a new one.")
SIGN_INS = Links(SignInLink, "sign-in", "Ask for a new one.")
EMAIL_PROOFS = Links(EmailLink, "confirm-email", "Set the address again to get a new one.")
