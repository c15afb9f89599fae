"""The pages that links open. A GET changes nothing, since mail scanners follow every link."""

import secrets
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.csrf import csrf_exempt

from league.access.links import EMAIL_PROOFS, DeadLink
from league.access.models import Account
from league.access.tokens import UNKNOWN_TOKEN, find_token
from league.access.viewer import SignInNeeded, owner_of
from league.api.authentication import client_of
from league.commands import accounts, invitations, signing_in
from league.queries.accounts import sign_in_offer
from league.queries.people import offer
from rules.core.errors import Refused

_POLICY = (
    "default-src 'none'; style-src 'nonce-{nonce}'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


# These pages read no cookie, so another site's form can do nothing that its author could not.
@method_decorator(csrf_exempt, name="dispatch")
class LinkPage(View):
    """A form. After a refusal it is shown again with the reason, unless its link is dead."""

    http_method_names = ["get", "head", "post"]
    form: str

    def about(self) -> object:
        """Return what the form tells of its link."""
        return None

    def act(self) -> HttpResponse:
        raise NotImplementedError

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.now = timezone.now()
        try:
            return super().dispatch(request, *args, **kwargs)
        except DeadLink as dead:
            return self.page("dead", HTTPStatus.NOT_FOUND, refusal=dead)

    def get(self, request: HttpRequest, **kwargs: str) -> HttpResponse:
        return self.page(self.form, about=self.about())

    def post(self, request: HttpRequest, **kwargs: str) -> HttpResponse:
        try:
            return self.act()
        except Refused as refusal:
            return self.page(self.form, HTTPStatus.BAD_REQUEST, about=self.about(), refusal=refusal)

    def typed(self, field: str) -> str:
        return self.request.POST.get(field, "").strip()

    def pasted_account(self) -> Account:
        token = find_token(self.typed("token"))
        if token is None:
            raise SignInNeeded("unknown_token", UNKNOWN_TOKEN)
        return owner_of(token)

    def page(self, name: str, status: int = HTTPStatus.OK, **values: object) -> HttpResponse:
        nonce = secrets.token_urlsafe(16)
        values |= {
            "nonce": nonce,
            "server": settings.COMMISH_URL,
            "sends_mail": settings.COMMISH_SENDS_MAIL,
        }
        response = render(self.request, f"links/{name}.html", values, status=status)
        response["Cache-Control"] = "no-store"
        response["Content-Security-Policy"] = _POLICY.format(nonce=nonce)
        response["Referrer-Policy"] = "no-referrer"
        response["X-Robots-Tag"] = "noindex"
        return response


class Invitation(LinkPage):
    form = "invitation"

    def about(self) -> object:
        return offer(self.kwargs["secret"], now=self.now)

    def act(self) -> HttpResponse:
        about = self.about()
        account = self.pasted_account() if "token" in self.request.POST else None
        joined = invitations.accept_invitation(
            self.kwargs["secret"], account, self.typed("name"), now=self.now
        )
        return self.page("joined", about=about, token=joined.token)


class SignIn(LinkPage):
    form = "sign_in"

    def about(self) -> object:
        return sign_in_offer(self.kwargs["secret"], now=self.now)

    def act(self) -> HttpResponse:
        name = self.typed("name") or signing_in.TOKEN_NAME
        done = signing_in.sign_in(self.kwargs["secret"], name, now=self.now)
        return self.page("signed_in", holder=done.name, token=done.token)


class SignInRequest(LinkPage):
    form = "locked_out"

    def act(self) -> HttpResponse:
        email = self.typed("email")
        signing_in.request_sign_in(email, client=client_of(self.request), now=self.now)
        return self.page("link_sent", email=email)


class EmailProof(LinkPage):
    form = "confirm_email"

    def about(self) -> object:
        return EMAIL_PROOFS.find(self.kwargs["secret"], self.now).email

    def act(self) -> HttpResponse:
        email = self.about()
        accounts.confirm_email(self.pasted_account(), self.kwargs["secret"], now=self.now)
        return self.page("confirmed", email=email)
