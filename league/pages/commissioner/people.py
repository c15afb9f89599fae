"""Inviting people, and changing what they may do."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.urls import reverse

from league.access.admission import owner_of
from league.commands import invitations, members
from league.commands.accounts import change_profile
from league.config.environment import LOOPBACK
from league.pages.commissioner.actions import Action, Done, OnRow
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.books import SetBooks
from league.pages.commissioner.fields import Choices, pick, tick
from league.queries import people
from league.queries.clubs import clubs
from league.queries.leagues import club_names
from rules.season.inputs import Role
from rules.season.names import LONGEST_NAME


class RoleAction(Action):
    """One list offers each club and the other roles, so that no role can lack its club."""

    def prepare(self) -> None:
        everyone = sorted(clubs(self.viewer), key=lambda club: club.name)
        groups: Choices = [
            (label, [(f"manager:{it.slug}", it.name) for it in everyone if it.managed == managed])
            for label, managed in (("Manager of", False), ("In place of the manager of", True))
        ]
        others = [
            ("auditor:", "Auditor, who sees every roll and hidden rating"),
            ("commissioner:", "Commissioner, who can do all that you can"),
        ]
        offered = [group for group in groups if group[1]]
        self.fields["role"] = pick("Role", [*offered, ("Other roles", others)])
        self.fields["replace"] = tick("Take the club from its manager, if it has one")
        if not any(club.managed for club in everyone):
            self.fields["replace"].widget = forms.HiddenInput()

    def clean_role(self) -> tuple[str, str | None]:
        role, _, club = self.cleaned_data["role"].partition(":")
        return role, club or None


class Invite(RoleAction):
    button = "Make the invitation"

    email = forms.EmailField(
        label="Email address", required=False, help_text="Leave it out to get a link to pass on."
    )
    days = forms.IntegerField(
        label="Days to accept in",
        initial=invitations.DAYS,
        min_value=1,
        max_value=invitations.MOST_DAYS,
    )

    def prepare(self) -> None:
        super().prepare()
        self.order_fields(["role", "replace"])
        if not settings.COMMISH_SENDS_MAIL:
            del self.fields["email"]

    def run(self, role: tuple[Role, str | None], email: str = "", **terms: Any) -> Done:
        made = invitations.invite(
            self.viewer, *role, email=email or None, now=self.page.now, **terms
        )
        if made.link is None:
            return Done(f"The invitation is on its way to {made.email}.")
        whom = f"manager of {club_names(self.viewer)[made.club]}" if made.club else made.role
        advice = f"Send this link to the new {whom}. It works once, and is not shown again."
        if urlsplit(made.link).hostname in LOOPBACK:
            advice += " As the server is set up now, it opens only on this computer."
        return Done(advice, secret=made.link)


class RevokeInvitation(OnRow):
    def run(self, row: int) -> str:
        invitations.revoke_invitation(self.viewer, row)
        return "The invitation no longer works."


class People(OfficePage):
    template = "commissioner/people.html"
    actions = (Invite, RevokeInvitation, SetBooks)

    def values(self) -> dict[str, Any]:
        return {
            "members": people.members(self.viewer),
            "invitations": people.invitations(self.viewer, now=self.now),
        }


class GrantRole(RoleAction):
    button = "Give the role"

    def run(self, role: tuple[Role, str | None], replace: bool) -> str:
        members.grant_role(self.viewer, self.about["member"], *role, replace=replace)
        return "The role is given."


class RevokeRole(Action):
    row = forms.ChoiceField(choices=[(it, it) for it in ("commissioner", "manager", "auditor")])

    def run(self, row: Role) -> Done:
        members.revoke_role(self.viewer, self.about["member"], row)
        resigned = row == "commissioner" and self.about["member"] == self.viewer.member
        return Done("The role is taken away.", then=reverse("pages:home") if resigned else None)


class HandOver(Action):
    button, grave = "Hand the league over", True

    sure = forms.BooleanField(label="I will no longer be a commissioner")

    def run(self, sure: bool) -> Done:
        members.hand_over(self.viewer, self.viewer.own_number(), self.about["member"])
        return Done("The league is handed over.", then=reverse("pages:home"))


class WithdrawTokens(Action):
    button = "Withdraw them"

    def run(self) -> str:
        members.revoke_issued_tokens(self.viewer, self.about["member"])
        return "The tokens no longer work."


class RemoveMember(Action):
    button, grave = "Remove from the league", True

    sure = forms.BooleanField(label="I understand that only a new invitation undoes this")

    def run(self, sure: bool) -> Done:
        members.remove_member(self.viewer, self.about["member"])
        if self.about["member"] == self.viewer.member:
            return Done("You have left the league.", then=reverse("pages:home"))
        return Done("The member is removed.", then=self.address("office_people"))


class Rename(Action):
    button = "Save your name"

    name = forms.CharField(
        max_length=LONGEST_NAME, help_text="Members see it. The public does not."
    )

    def prepare(self) -> None:
        self.initial["name"] = self.account.name

    def run(self, name: str) -> str:
        change_profile(owner_of(self.page.token), name=name, now=self.page.now)
        return "Your name is saved."


class OneMember(OfficePage):
    template = "commissioner/member.html"
    tab = "office_people"
    actions = (GrantRole, RevokeRole, HandOver, WithdrawTokens, RemoveMember, Rename)

    def values(self) -> dict[str, Any]:
        return {"member": people.member(self.viewer, self.kwargs["member"])}
