"""Commands for a league's people: roles, invitations and tokens."""

from collections.abc import Sequence
from typing import Annotated, Literal

from django.utils import timezone
from typer import Argument, Option, Typer

from league.access.viewer import Viewer
from league.cli import accounts
from league.cli.arguments import AsJson, LeagueSlug
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands import deleting, invitations, members
from league.queries import people
from rules.season.inputs import Role

_PANEL = "People"

app = Typer(rich_help_panel=_PANEL)
member_app = Typer(help="List a league's members, and change their roles.", no_args_is_help=True)
app.add_typer(member_app, name="member", rich_help_panel=_PANEL)
app.add_typer(accounts.app, name="account", rich_help_panel=_PANEL)

Number = Annotated[int, Argument(metavar="MEMBER", help="His number, as `member list` shows it.")]
RoleOption = Annotated[Role, Option(help="What he may do.")]
Club = Annotated[str | None, Option(help="A manager's club, by name or slug.")]
Replace = Annotated[bool, Option("--replace", help="Take the club from its present manager.")]


@app.command()
def token(
    league: LeagueSlug,
    role: RoleOption,
    club: Club = None,
    member: Annotated[
        int | None, Option(help="Whose. By default the club's manager's, or a new member's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make an API token for one role in one league. It is shown this once."""
    issued = members.issue_token(operator_of(league), role, club, member=member)
    answer(issued, as_json, _show_token)


@app.command()
def invite(
    league: LeagueSlug,
    role: RoleOption,
    club: Club = None,
    email: Annotated[str | None, Option(help="Mail the link there, if mail is set up.")] = None,
    days: Annotated[
        int, Option(min=1, max=invitations.MOST_DAYS, help="How long it lasts.")
    ] = invitations.DAYS,
    replace: Replace = False,
    as_json: AsJson = False,
) -> None:
    """Make a link that gives one person a role."""
    invited = invitations.invite(
        operator_of(league), role, club, email=email, days=days, replace=replace, now=timezone.now()
    )
    answer(invited, as_json, _show_invited)


@app.command("invitations")
def list_invitations(
    league: LeagueSlug,
    revoke: Annotated[int | None, Option(metavar="ID", help="First revoke this one.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the invitations that can still be used."""
    viewer = operator_of(league)
    if revoke is not None:
        invitations.revoke_invitation(viewer, revoke)
    answer(people.invitations(viewer, now=timezone.now()), as_json, _show_invitations)


@app.command()
def visibility(
    league: LeagueSlug,
    to: Annotated[Literal["public", "private"], Argument(help="Who may look on.")],
    as_json: AsJson = False,
) -> None:
    """Open a league to everyone, or close it to all but its members."""
    done = members.set_visibility(operator_of(league), public=to == "public")
    answer(done, as_json, lambda _: say(f'"{league}" is {to}.'))


@app.command(rich_help_panel="Host leagues")
def delete(
    league: LeagueSlug,
    confirm: Annotated[str, Option(metavar="LEAGUE", help="The slug, typed again.")] = "",
    as_json: AsJson = False,
) -> None:
    """Delete a league with its whole history. `export` it first if you may want it back."""
    deleting.delete_league(operator_of(league), confirm)
    answer({"deleted": league}, as_json, lambda _: say(f'Deleted "{league}".'))


@member_app.command("list")
def list_members(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show who holds which role."""
    _answer_with_members(operator_of(league), as_json)


@member_app.command()
def grant(
    league: LeagueSlug,
    member: Number,
    role: RoleOption,
    club: Club = None,
    replace: Replace = False,
    as_json: AsJson = False,
) -> None:
    """Give a member another role. To bring in someone new, use `invite`."""
    viewer = operator_of(league)
    members.grant_role(viewer, member, role, club, replace=replace)
    _answer_with_members(viewer, as_json)


@member_app.command()
def revoke(league: LeagueSlug, member: Number, role: RoleOption, as_json: AsJson = False) -> None:
    """Take a role away. A manager's club goes to the auto-manager."""
    viewer = operator_of(league)
    members.revoke_role(viewer, member, role)
    _answer_with_members(viewer, as_json)


@member_app.command()
def remove(league: LeagueSlug, member: Number, as_json: AsJson = False) -> None:
    """Put a member out of the league. Only an invitation brings him back."""
    viewer = operator_of(league)
    members.remove_member(viewer, member)
    _answer_with_members(viewer, as_json)


@member_app.command()
def handover(
    league: LeagueSlug,
    member: Number,
    to: Annotated[int, Option(metavar="MEMBER", help="Who takes his place.")],
    as_json: AsJson = False,
) -> None:
    """Put another member in a commissioner's place."""
    viewer = operator_of(league)
    members.hand_over(viewer, member, to)
    _answer_with_members(viewer, as_json)


@member_app.command()
def books(
    league: LeagueSlug,
    member: Number,
    opened: Annotated[bool, Option("--open/--close", help="Everyone can read that it was done.")],
    as_json: AsJson = False,
) -> None:
    """Show hidden ratings to a commissioner or auditor who manages a club, or stop."""
    viewer = operator_of(league)
    members.set_books(viewer, member, opened=opened)
    _answer_with_members(viewer, as_json)


@member_app.command("revoke-tokens")
def revoke_issued_tokens(league: LeagueSlug, member: Number, as_json: AsJson = False) -> None:
    """Revoke every token that was issued for a member."""
    viewer = operator_of(league)
    members.revoke_issued_tokens(viewer, member)
    _answer_with_members(viewer, as_json)


def _answer_with_members(viewer: Viewer, as_json: bool) -> None:
    answer(people.members(viewer), as_json, _show_members)


def _show_members(found: Sequence[people.Member]) -> None:
    rows = (
        (
            each.number,
            each.name,
            ", ".join(each.roles) or "none",
            each.club,
            each.email,
            "yes" if each.sees_books else "no",
            each.issued_tokens,
        )
        for each in found
    )
    headings = [">No.", "Name", "Roles", "Club", "Email", "Sees books", ">Issued tokens"]
    show_table("Members", headings, rows, empty="None yet. `commish invite` brings one in.")


def _show_token(issued: members.IssuedToken) -> None:
    say(issued.token)
    say(f"Pass on with it the signing key's fingerprint: {issued.fingerprint}", stderr=True)


def _show_invited(invited: invitations.Invited) -> None:
    if invited.link is None:
        say(f"The link will be mailed to {invited.email} by `commish serve` or `commish tick`.")
        return
    say(invited.link)
    unsent = "This server sends no email. " if invited.email else ""
    say(f"{unsent}{accounts.pass_it_on(invited.expires_at)}", stderr=True)


def _show_invitations(found: Sequence[people.OpenInvitation]) -> None:
    rows = (
        (each.id, each.role, each.club, each.email, each.by, f"{each.expires_at:%Y-%m-%d %H:%M}")
        for each in found
    )
    show_table("Invitations", [">Id", "Role", "Club", "Email", "By", "Until (UTC)"], rows)
