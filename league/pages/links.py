"""Signing in and out, and the pages that links open.

A GET changes nothing, since mail scanners follow every link.
"""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from league.access.admission import memberships, owner_of, viewer_of
from league.access.links import EMAIL_PROOFS, DeadLink
from league.access.models import Account, Token
from league.access.pace import client_of, count_wrong_secret
from league.access.tokens import UNKNOWN_TOKEN, find_token
from league.access.viewer import SignInNeeded, Viewer
from league.commands import accounts, invitations, signing_in
from league.pages import cookies
from league.pages.base import Page, see_other
from league.queries.accounts import sign_in_offer
from league.queries.people import offer
from rules.core.errors import Refused


class LinkPage(Page):
    """A form. After a refusal it is shown again with the reason, unless its link is dead."""

    form: str

    def about(self) -> object:
        """Return what the form tells of its link."""
        return None

    def act(self) -> HttpResponse:
        raise NotImplementedError

    def get(self, request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        return self._form(HTTPStatus.OK)

    def post(self, request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        try:
            return self.act()
        except Refused as refusal:
            return self._form(HTTPStatus.BAD_REQUEST, refusal)

    def _form(self, status: int, refusal: Refused | None = None) -> HttpResponse:
        try:
            return self.page(self.form, status, about=self.about(), refusal=refusal)
        except DeadLink as dead:
            count_wrong_secret(self.request)
            return self.page("dead", HTTPStatus.NOT_FOUND, refusal=dead)

    def typed(self, field: str) -> str:
        return self.request.POST.get(field, "").strip()

    def pasted_token(self) -> Token:
        token = find_token(self.typed("token"))
        if token is None:
            count_wrong_secret(self.request)
            raise SignInNeeded("unknown_token", UNKNOWN_TOKEN)
        return token

    def account(self) -> Account:
        """Return the account whose token was pasted, or else the one that is signed in."""
        return owner_of(self.pasted_token() if "token" in self.request.POST else self.token)

    def onward(self, token: Token | None) -> str:
        """Return where `?next=` leads on this server, or else where the token's holder belongs."""
        asked = self.request.GET.get("next", "")
        if asked.startswith("/") and url_has_allowed_host_and_scheme(asked, allowed_hosts=None):
            return asked
        own = memberships(token) if token else []
        return _place_of(own[0]) if len(own) == 1 else reverse("pages:home")

    def page(self, name: str, status: int = HTTPStatus.OK, **values: Any) -> HttpResponse:
        self.template = f"links/{name}.html"
        values |= {"server": settings.COMMISH_URL, "sends_mail": settings.COMMISH_SENDS_MAIL}
        response = self.render(status, no_way_back=True, **values)
        response["X-Robots-Tag"] = "noindex"
        return response


def _place_of(viewer: Viewer) -> str:
    name = "office" if viewer.commissioner else "desk" if viewer.club else "league"
    return reverse(f"pages:{name}", args=[viewer.league])


class Invitation(LinkPage):
    form = "invitation"

    def about(self) -> object:
        return offer(self.kwargs["secret"], now=self.now)

    def act(self) -> HttpResponse:
        about = self.about()
        account = None if "name" in self.request.POST else self.account()
        joined = invitations.accept_invitation(
            self.kwargs["secret"], account, self.typed("name"), now=self.now
        )
        text = self.typed("token")
        if joined.token:
            newcomer = owner_of(find_token(joined.token))
            text = accounts.add_token(newcomer, cookies.TOKEN_NAME).token
        if text:
            self.token = find_token(text)
        onward = _place_of(viewer_of(joined.league, self.token))
        response = self.page("joined", about=about, token=joined.token, onward=onward)
        if text:
            cookies.sign_in(self.request, response, text, borrowed=not joined.token)
        return response


class SignIn(LinkPage):
    form = "sign_in"

    def about(self) -> object:
        return sign_in_offer(self.kwargs["secret"], now=self.now)

    def act(self) -> HttpResponse:
        done = signing_in.sign_in(self.kwargs["secret"], cookies.TOKEN_NAME, now=self.now)
        self.token = find_token(done.token)
        onward = self.onward(self.token)
        if self.typed("show_token"):
            shown = accounts.add_token(owner_of(self.token), signing_in.TOKEN_NAME).token
            response = self.page("signed_in", token=shown, onward=onward)
        else:
            response = see_other(onward)
        cookies.sign_in(self.request, response, done.token)
        return response


class SignInRequest(LinkPage):
    form = "locked_out"

    def act(self) -> HttpResponse:
        if "token" in self.request.POST:
            response = see_other(self.onward(self.pasted_token()))
            cookies.sign_in(self.request, response, self.typed("token"), borrowed=True)
            return response
        email = self.typed("email")
        signing_in.request_sign_in(email, client=client_of(self.request), now=self.now)
        return self.page("link_sent", email=email)


class SignOut(LinkPage):
    form = "sign_out"

    def act(self) -> HttpResponse:
        self.say("You are signed out.")
        response = see_other(reverse("pages:home"))
        cookies.sign_out(self.request, response)
        return response


class EmailProof(LinkPage):
    form = "confirm_email"

    def about(self) -> object:
        return EMAIL_PROOFS.find(self.kwargs["secret"], self.now).email

    def act(self) -> HttpResponse:
        email = self.about()
        accounts.confirm_email(self.account(), self.kwargs["secret"], now=self.now)
        return self.page("confirmed", email=email)
