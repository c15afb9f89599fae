"""Making and recognising API tokens."""

import secrets
from hashlib import sha256

from django.db.models import QuerySet

from games.prepared import prepared
from league.access.models import Account, Token

UNKNOWN_TOKEN = "That token is not known. It may have been revoked."

_PREFIX = "commish_"


def make_token(
    account: Account, name: str, *, league: str | None = None, role: str = "", issued_by: str = ""
) -> str:
    """Store a new token's hash, and return the token itself."""
    text = _PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(
        account=account,
        name=name,
        digest=digest(text),
        league_id=league,
        role=role,
        issued_by=issued_by,
    )
    return text


def find_token(text: str) -> Token | None:
    return next(iter(_with_digest(digest(text))), None)


@prepared
def _with_digest(hashed: str) -> QuerySet[Token]:
    return Token.objects.filter(digest=hashed)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
