"""Your account, its tokens, and the links that let you in."""

from functools import partial
from operator import attrgetter
from typing import get_args

from django.utils import timezone
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from league.access.admission import owner_of
from league.access.models import Token
from league.access.pace import client_of
from league.api.base import ApiView, Fields, Page, PageQuery
from league.api.schema import route
from league.commands import accounts, deleting, invitations, signing_in
from league.queries import accounts as own
from league.queries import people
from rules.season.inputs import Role


class ProfileChanges(Fields):
    name = serializers.CharField(required=False)
    email = serializers.CharField(
        required=False,
        allow_null=True,
        help_text="It counts once you use the link that is sent to it. Null removes yours.",
    )


class OwnTokenFields(Fields):
    name = serializers.CharField(help_text="What it is for, such as: laptop.")
    league = serializers.CharField(required=False, help_text="Limit it to this league.")
    role = serializers.ChoiceField(get_args(Role), required=False, help_text="And to this role.")


class SignInRequest(Fields):
    email = serializers.CharField()


class SignInFields(Fields):
    name = serializers.CharField(default=signing_in.TOKEN_NAME, help_text="The new token's name.")


class AcceptanceFields(Fields):
    name = serializers.CharField(default="", help_text="Your name, if you send no token.")


def shown_once(secret: object, status: int = 201) -> Response:
    """Answer with something that holds a token or a link."""
    return Response(secret, status=status, headers={"Cache-Control": "no-store"})


class AccountView(ApiView):
    @property
    def held(self) -> Token:
        assert self.token is not None
        return self.token


class Me(AccountView):
    @route("get_me", returns=own.Profile)
    def get(self, request: Request) -> Response:
        """Your account, with your leagues and your roles in them."""
        return Response(own.profile(self.held, now=timezone.now()))

    @route("change_me", body=ProfileChanges, returns=own.Profile)
    def patch(self, request: Request) -> Response:
        now = timezone.now()
        accounts.change_profile(owner_of(self.token), **self.body(ProfileChanges), now=now)
        return Response(own.profile(self.held, now=now))

    @route("delete_me", status=204, returns=None)
    def delete(self, request: Request) -> Response:
        """Leave every league and delete the account. Your clubs go to the auto-manager."""
        deleting.delete_account(owner_of(self.token))
        return Response(status=204)


class OwnTokens(AccountView):
    @route("list_tokens", query=PageQuery, returns=Page[own.HeldToken])
    def get(self, request: Request) -> Response:
        """Your tokens, with any that were issued for you. A limited token lists only itself."""
        return self.paged(PageQuery, partial(own.tokens, self.held), attrgetter("id"))

    @route("add_token", body=OwnTokenFields, status=201, returns=accounts.NewToken)
    def post(self, request: Request) -> Response:
        """Make another token. A token that is limited to a league can make none."""
        return shown_once(accounts.add_token(owner_of(self.token), **self.body(OwnTokenFields)))


class OwnToken(AccountView):
    @route("revoke_token", status=204, returns=None)
    def delete(self, request: Request, token: int) -> Response:
        accounts.revoke_token(self.held, token)
        return Response(status=204)


class EmailProof(AccountView):
    @route("confirm_email", returns=own.Profile)
    def post(self, request: Request, secret: str) -> Response:
        """Confirm a new address, with the last part of the link that was sent to it."""
        now = timezone.now()
        accounts.confirm_email(owner_of(self.token), secret, now=now)
        return Response(own.profile(self.held, now=now))


class SignInRequests(ApiView):
    # Whoever is locked out may well still be sending a dead token.
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @route("request_sign_in", body=SignInRequest, status=202, returns=None)
    def post(self, request: Request) -> Response:
        """Have a sign-in link mailed. The answer does not tell whether the address is known."""
        email = self.body(SignInRequest)["email"]
        signing_in.request_sign_in(email, client=client_of(request._request), now=timezone.now())
        return Response(status=202)


class SignIn(ApiView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @route("get_sign_in", returns=own.SignInOffer)
    def get(self, request: Request, secret: str) -> Response:
        """Whose account a sign-in link opens. Looking does not use it up."""
        return shown_once(own.sign_in_offer(secret, now=timezone.now()), 200)

    @route("sign_in", body=SignInFields, status=201, returns=signing_in.SignedIn)
    def post(self, request: Request, secret: str) -> Response:
        name = self.body(SignInFields)["name"]
        return shown_once(signing_in.sign_in(secret, name, now=timezone.now()))


class Acceptance(ApiView):
    permission_classes = (AllowAny,)

    @route("get_invitation", returns=people.Offer)
    def get(self, request: Request, secret: str) -> Response:
        """What an invitation is for. Looking does not use it up."""
        return shown_once(people.offer(secret, now=timezone.now()), 200)

    @route("accept_invitation", body=AcceptanceFields, status=201, returns=invitations.Joined)
    def post(self, request: Request, secret: str) -> Response:
        """Join with the account of your token, or send none and a name to open a new account."""
        account = owner_of(self.token) if self.token else None
        name = self.body(AcceptanceFields)["name"]
        return shown_once(invitations.accept_invitation(secret, account, name, now=timezone.now()))
