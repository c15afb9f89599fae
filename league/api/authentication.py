"""Recognising `Authorization: Bearer TOKEN`."""

from django.utils.functional import SimpleLazyObject
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from league.access.models import Token
from league.access.pace import count_wrong_secret
from league.access.tokens import UNKNOWN_TOKEN, find_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[object, Token] | None:
        scheme, _, text = get_authorization_header(request).decode("latin-1").partition(" ")
        if not scheme:
            return None
        if scheme.lower() != "bearer":
            raise AuthenticationFailed("Send the token as: Authorization: Bearer TOKEN")
        token = find_token(text.strip())
        if token is None:
            count_wrong_secret(request._request)
            raise AuthenticationFailed(UNKNOWN_TOKEN)
        # Few routes want the account, so it is not read for the rest.
        return SimpleLazyObject(lambda: token.account), token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
