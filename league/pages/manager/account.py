"""A person's name, address and tokens."""

from functools import cached_property
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from league.access.admission import owner_of
from league.access.models import Token
from league.access.viewer import SignInNeeded
from league.commands.accounts import add_token, change_profile, revoke_token
from league.pages.base import FormPage, see_other
from league.pages.manager.base import ButtonPage
from league.queries.accounts import Profile, profile, tokens
from league.queries.paging import Window

_MOST_TOKENS_SHOWN = 200


class ProfileForm(forms.Form):
    name = forms.CharField(label="Your name", widget=forms.TextInput({"autocomplete": "name"}))
    email = forms.EmailField(
        label="Email address",
        required=False,
        help_text="For notices and signing in. A new one counts once you follow a link sent to it.",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class TokenForm(forms.Form):
    name = forms.CharField(label="What it is for", help_text="Such as “My laptop”.")
    limit = forms.ChoiceField(label="Good for", required=False)

    def __init__(self, *sent: Any, owner: Profile) -> None:
        super().__init__(*sent)
        limit = self.fields["limit"]
        assert isinstance(limit, forms.ChoiceField)
        limit.choices = [
            ("", "Your whole account"),
            *(
                (f"{league.slug} {role}".strip(), f"Only {league.name}{role and f', as {role}'}")
                for league in owner.leagues
                for role in ("", *league.roles)
            ),
        ]


class _AccountPage(ButtonPage):
    def admit(self) -> None:
        _ = self.held

    @cached_property
    def held(self) -> Token:
        if self.token is None:
            raise SignInNeeded("token_needed", "That needs an account.")
        return self.token

    @cached_property
    def profile(self) -> Profile:
        return profile(self.held, now=self.now)

    def values(self) -> dict[str, Any]:
        return {
            "profile": self.profile,
            "league_names": {each.slug: each.name for each in self.profile.leagues},
        }


class Account(FormPage[ProfileForm], _AccountPage):
    template = "manager/account.html"
    form_class = ProfileForm

    def form_arguments(self) -> dict[str, Any]:
        address = self.profile.unconfirmed_email or self.profile.email
        return {"initial": {"name": self.profile.name, "email": address}}

    def act(self, form: ProfileForm) -> str:
        changes = {name: form.cleaned_data[name] or None for name in form.changed_data}
        change_profile(owner_of(self.held), now=self.now, **changes)
        self.say("Your details are saved.")
        return self.request.path


class Tokens(FormPage[TokenForm], _AccountPage):
    template = "manager/tokens.html"
    form_class = TokenForm

    def form_arguments(self) -> dict[str, Any]:
        return {"owner": self.profile}

    def values(self) -> dict[str, Any]:
        return super().values() | {"tokens": tokens(self.held, Window(limit=_MOST_TOKENS_SHOWN))}

    def act(self, form: TokenForm) -> str | HttpResponseBase:
        return self.once(lambda: self._make(form))

    def _make(self, form: TokenForm) -> HttpResponseBase:
        """There is no redirect, since the token is kept nowhere that could show it after one."""
        league, _, role = form.cleaned_data["limit"].partition(" ")
        name, account = form.cleaned_data["name"], owner_of(self.held)
        made = add_token(account, name, league=league or None, role=role or None)
        return self.render(form=self.make_form(), made=made)


class Revocation(_AccountPage):
    http_method_names = ["post"]

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        revoke_token(self.held, number := self.posted_number("token"))
        signed_out = number == self.held.pk
        self.say("The token is revoked." + " You are signed out." * signed_out)
        return see_other(reverse("pages:home" if signed_out else "pages:tokens"))
