"""A league's people: their roles, invitations and issued tokens."""

from functools import partial
from operator import attrgetter
from typing import Any, get_args

from django.utils import timezone
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Fields, LeagueView, Page, PageQuery, checked, whole_list
from league.api.schema import route
from league.api.views.accounts import shown_once
from league.commands import invitations, members
from league.queries import people
from rules.season.inputs import Role


class YesOrNo(serializers.BooleanField):
    """DRF would take an empty form for an unticked box, and so for a no."""

    default_empty_html = empty


class RoleFields(Fields):
    role = serializers.ChoiceField(get_args(Role))
    club = serializers.CharField(required=False, help_text="A manager's club, by name or slug.")


class GrantFields(RoleFields):
    replace = serializers.BooleanField(
        default=False, help_text="Take the club from its manager, if it has one."
    )


class InvitationFields(GrantFields):
    email = serializers.CharField(
        required=False, help_text="If the server sends mail, the link goes there and not to you."
    )
    days = serializers.IntegerField(
        default=invitations.DAYS, min_value=1, max_value=invitations.MOST_DAYS
    )


class IssueFields(RoleFields):
    member = serializers.IntegerField(
        required=False, min_value=1, help_text="By default the club's manager, or a new member."
    )


class HandoverFields(Fields):
    to = serializers.IntegerField(min_value=1, help_text="The member who takes your place.")


class BooksFields(Fields):
    open = YesOrNo()


class VisibilityFields(Fields):
    public = YesOrNo()


class CommissionersView(LeagueView):
    """Turns others away before it reads what they sent."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.viewer.as_commissioner()


class Members(LeagueView):
    @route("list_members", returns=Page[people.Member])
    def get(self, request: Request, league: str) -> Response:
        """Who holds which role. Members see names, and commissioners see addresses too."""
        return whole_list(people.members(self.viewer))


class MemberDetail(LeagueView):
    @route("get_member", returns=people.Member)
    def get(self, request: Request, league: str, member: int) -> Response:
        return Response(people.member(self.viewer, member))

    @route("remove_member", status=204, returns=None)
    def delete(self, request: Request, league: str, member: int) -> Response:
        """Leave the league, or as a commissioner put someone out of it."""
        members.remove_member(self.viewer, member)
        return Response(status=204)


class Roles(CommissionersView):
    @route("grant_role", body=GrantFields, returns=people.Member)
    def post(self, request: Request, league: str, member: int) -> Response:
        members.grant_role(self.viewer, member, **self.body(GrantFields))
        return Response(people.member(self.viewer, member))


class OneRole(LeagueView):
    @route("revoke_role", status=204, returns=None)
    def delete(self, request: Request, league: str, member: int, role: str) -> Response:
        """Give up a role, or as a commissioner take one. A club goes to the auto-manager."""
        self.viewer.as_member(member)
        members.revoke_role(self.viewer, member, **checked(RoleFields, {"role": role}))
        return Response(status=204)


class Books(LeagueView):
    @route("set_books", body=BooksFields, returns=people.Member)
    def put(self, request: Request, league: str, member: int) -> Response:
        """See hidden ratings while you manage a club, or stop. Everyone can read that you did."""
        self.viewer.as_bookkeeper(member)
        members.set_books(self.viewer, member, opened=self.body(BooksFields)["open"])
        return Response(people.member(self.viewer, member))


class Handover(CommissionersView):
    @route("hand_over", body=HandoverFields, status=204, returns=None)
    def post(self, request: Request, league: str) -> Response:
        """Make another member a commissioner and stop being one, in one step."""
        members.hand_over(self.viewer, self.viewer.own_number(), **self.body(HandoverFields))
        return Response(status=204)


class Issuing(CommissionersView):
    @route("issue_token", body=IssueFields, status=201, returns=members.IssuedToken)
    def post(self, request: Request, league: str) -> Response:
        """Make a token for someone else, good for one role here. Everyone can read that you did."""
        return shown_once(members.issue_token(self.viewer, **self.body(IssueFields)))


class IssuedTokens(CommissionersView):
    @route("revoke_issued_tokens", status=204, returns=None)
    def delete(self, request: Request, league: str, member: int) -> Response:
        """Revoke every token that was issued for this member."""
        members.revoke_issued_tokens(self.viewer, member)
        return Response(status=204)


class Invitations(CommissionersView):
    @route("list_invitations", query=PageQuery, returns=Page[people.OpenInvitation])
    def get(self, request: Request, league: str) -> Response:
        """Those that can still be used."""
        read = partial(people.invitations, self.viewer, now=timezone.now())
        return self.paged(PageQuery, read, attrgetter("id"))

    @route("invite", body=InvitationFields, status=201, returns=invitations.Invited)
    def post(self, request: Request, league: str) -> Response:
        fields = self.body(InvitationFields)
        return shown_once(invitations.invite(self.viewer, **fields, now=timezone.now()))


class OneInvitation(CommissionersView):
    @route("revoke_invitation", status=204, returns=None)
    def delete(self, request: Request, league: str, invitation: int) -> Response:
        invitations.revoke_invitation(self.viewer, invitation)
        return Response(status=204)


class LeagueVisibility(CommissionersView):
    @route("set_visibility", body=VisibilityFields, returns=members.Visibility)
    def put(self, request: Request, league: str) -> Response:
        """Open the league to everyone, or close it to all but its members."""
        return Response(members.set_visibility(self.viewer, **self.body(VisibilityFields)))
