"""Recognising `Authorization: Bearer TOKEN`."""

from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from league.access.models import Account, Token
from league.access.tokens import find_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        scheme, _, text = get_authorization_header(request).decode("latin-1").partition(" ")
        if not scheme:
            return None
        if scheme.lower() != "bearer":
            raise AuthenticationFailed("Send the token as: Authorization: Bearer TOKEN")
        token = find_token(text.strip())
        if token is None:
            raise AuthenticationFailed("That token is not known. It may have been revoked.")
        return token.account, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
