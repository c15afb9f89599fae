"""What a token makes of its holder: a `Viewer` in each league, and the owner of an account."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.conf import settings
from django.db.models import QuerySet

from games.prepared import prepared
from league.access.models import Account, Membership, Token
from league.access.viewer import Forbidden, SignInNeeded, Viewer, member_name
from league.hosting import is_slug, no_such_league
from league.projections.models import LeagueRow, MemberRow, NationRow
from rules.core.events import ClubId

FOUNDER = "founder"


def founder(slug: str, token: Token | None) -> Viewer:
    """Whoever founds or restores a league through the API, until he is its commissioner."""
    check_may_found(token)
    return Viewer(league=slug, by=FOUNDER, commissioner=True, books=True)


def viewer_of(slug: str, token: Token | None) -> Viewer:
    """Return what a token's holder is in a league. To outsiders, a private one does not exist."""
    if is_slug(slug):
        if token and (viewer := _holder(slug, token)):
            return viewer
        if any(_is_public(slug)):
            return Viewer(league=slug, by="outsider" if token else None)
    if token is None:
        raise SignInNeeded("token_needed", f'There is no public league "{slug}". Send your token.')
    raise no_such_league(slug)


def member_in(slug: str, account: int, only_role: str = "") -> Viewer | None:
    """Return an account as a member of a league, unless that leaves it no role there."""
    member = next(iter(_member(slug, account)), None)
    if member is None:
        return None
    viewer = member_viewer(member, nations_by_club(slug) if member.club else {}, only_role)
    return viewer if viewer.roles else None


def nations_by_club(slug: str) -> dict[ClubId, list[ClubId]]:
    run = defaultdict(list)
    for club, nation in _nations(slug):
        run[club].append(nation)
    return run


def member_viewer(
    member: MemberRow, nations: Mapping[ClubId, Sequence[ClubId]], only_role: str = ""
) -> Viewer:
    """Return a member with all of his roles, or with just the one that a token carries."""
    commissioner = member.commissioner and only_role in ("", "commissioner")
    auditor = member.auditor and only_role in ("", "auditor")
    club = member.club if member.club and only_role in ("", "manager") else None
    return Viewer(
        league=member.league_id,
        by=member_name(member.number),
        member=member.number,
        commissioner=commissioner,
        auditor=auditor,
        club=club,
        nations=tuple(nations.get(club, ())) if club else (),
        # It is the member's club that counts: a token that leaves it out opens no books.
        books=(commissioner or auditor) and (member.books_open or not member.club),
    )


def memberships(token: Token) -> list[Viewer]:
    """Return a token's holder in each league where it gives him a role, by slug."""
    slugs = Membership.objects.filter(account=token.account_id).values_list("league", flat=True)
    return [viewer for slug in sorted(slugs) if (viewer := _holder(slug, token))]


def visible_leagues(token: Token | None) -> list[str]:
    """Return the slugs of the public leagues, and of those where the token gives a role."""
    own = [viewer.league for viewer in memberships(token)] if token else []
    return sorted({*own, *LeagueRow.objects.filter(public=True).values_list("league", flat=True)})


def owner_of(token: Token | None) -> Account:
    """Return the account, unless the token is limited to a league and may be in other hands."""
    if token is None:
        raise SignInNeeded("token_needed", "That needs an account. Send your token.")
    if token.league_id is not None:
        raise Forbidden(
            "limited_token",
            f'This token is good only inside the league "{token.league_id}". '
            "Sign in to get one for your whole account.",
        )
    return token.account


def revocable_tokens(token: Token) -> QuerySet[Token]:
    """Return the tokens that this one may list and revoke. A limited one knows only of itself."""
    tokens = Token.objects.filter(account=token.account_id)
    return tokens.filter(pk=token.pk) if token.league_id else tokens


def may_found(account: Account) -> bool:
    return account.founder or settings.COMMISH_OPEN_FOUNDING


def check_may_found(token: Token | None) -> Account:
    """Return the account, if it may found leagues."""
    account = owner_of(token)
    if not may_found(account):
        raise Forbidden("not_a_founder", "Ask whoever runs this server to let you found leagues.")
    return account


def _holder(slug: str, token: Token) -> Viewer | None:
    good_here = token.league_id in (None, slug)
    return member_in(slug, token.account_id, token.role) if good_here else None


@prepared
def _is_public(slug: str) -> QuerySet[LeagueRow, bool]:
    return LeagueRow.objects.filter(league=slug).values_list("public", flat=True)


@prepared
def _member(slug: str, account: int) -> QuerySet[MemberRow]:
    number = Membership.objects.filter(league=slug, account=account).values("number")
    return MemberRow.objects.filter(league=slug, number__in=number)


@prepared
def _nations(slug: str) -> QuerySet[NationRow, tuple[ClubId, ClubId]]:
    return NationRow.objects.filter(league=slug).order_by("nation").values_list("run_by", "nation")
