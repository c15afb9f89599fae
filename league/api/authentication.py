"""Recognising `Authorization: Bearer TOKEN`."""

from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from league.access.models import Account, Token
from league.access.tokens import UNKNOWN_TOKEN, find_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        scheme, _, text = get_authorization_header(request).decode("latin-1").partition(" ")
        if not scheme:
            return None
        if scheme.lower() != "bearer":
            raise AuthenticationFailed("Send the token as: Authorization: Bearer TOKEN")
        token = find_token(text.strip())
        if token is None:
            raise AuthenticationFailed(UNKNOWN_TOKEN)
        return token.account, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def client_of(request: HttpRequest) -> str:
    """Return the network address that a request came from, past any proxies that are trusted."""
    return BaseThrottle().get_ident(Request(request))
