"""The cookie that keeps a browser signed in. It holds a token, so revoking that signs it out."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import rotate_token

from league.access.models import Token
from league.access.tokens import find_token
from league.commands.accounts import revoke_token

TOKEN_NAME = "Browser"

_LASTS = timedelta(days=365)
_BORROWED = ".borrowed"


def cookie_name() -> str:
    # The prefix stops a neighbouring subdomain from setting it.
    return "__Host-commish" if settings.CSRF_COOKIE_SECURE else "commish"


def token_of(request: HttpRequest) -> Token | None:
    text = request.COOKIES.get(cookie_name())
    return find_token(text.removesuffix(_BORROWED)) if text else None


def sign_in(
    request: HttpRequest, response: HttpResponseBase, token: str, *, borrowed: bool = False
) -> None:
    """A `borrowed` token has other uses, so signing out leaves it working."""
    rotate_token(request)
    response.set_cookie(
        cookie_name(),
        token + _BORROWED if borrowed else token,
        max_age=_LASTS,
        secure=settings.CSRF_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def sign_out(request: HttpRequest, response: HttpResponseBase) -> None:
    token = token_of(request)
    if token and not request.COOKIES[cookie_name()].endswith(_BORROWED):
        revoke_token(token, token.pk)
    response.delete_cookie(cookie_name(), samesite="Lax")
