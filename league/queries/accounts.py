"""An account, as its owner and the operator see it."""

from datetime import datetime

from msgspec import Struct

from league.access.admission import may_found, memberships, revocable_tokens
from league.access.identity import email_key
from league.access.links import SIGN_INS
from league.access.models import Account, EmailLink, Token
from league.projections.models import LeagueRow
from league.queries.paging import EVERYTHING, Window
from rules.core.errors import NotFound
from rules.season.inputs import Role

_LONGEST_ID = 18


class HeldToken(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    league: str | None
    """If set, the only league in which it is good."""
    role: str | None
    """If set, the only role that it carries."""
    issued_by: str | None
    """The operator or commissioner who made it, and may have kept it. Null if you made it."""
    created_at: datetime


class OwnLeague(Struct, frozen=True, kw_only=True):
    slug: str
    name: str
    member: int | None
    roles: list[Role]
    club: str | None
    sees_books: bool


class Profile(Struct, frozen=True, kw_only=True):
    """A token that is limited to a league shows only that league, and no address."""

    name: str
    email: str | None
    unconfirmed_email: str | None
    """The address that you asked for, until you use the link that was sent to it."""
    may_found: bool
    leagues: list[OwnLeague]
    current_token: HeldToken


class SignInOffer(Struct, frozen=True):
    name: str
    """Whose account the link opens."""
    expires_at: datetime


class AccountSummary(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    email: str | None
    founder: bool
    members: dict[str, int]
    """Its member number in each league."""


def profile(token: Token, *, now: datetime) -> Profile:
    account, whole = Account.objects.get(pk=token.account_id), token.league_id is None
    asked = EmailLink.objects.filter(account=account, expires_at__gt=now).first()
    viewers = memberships(token)
    rows = LeagueRow.objects.filter(league__in=[viewer.league for viewer in viewers])
    names = dict(rows.values_list("league", "name"))
    return Profile(
        name=account.name,
        email=account.email if whole else None,
        unconfirmed_email=asked.email if asked and whole else None,
        may_found=whole and may_found(account),
        leagues=[
            OwnLeague(
                slug=viewer.league,
                name=names[viewer.league],
                member=viewer.member,
                roles=viewer.roles,
                club=viewer.club,
                sees_books=viewer.books,
            )
            for viewer in viewers
        ],
        current_token=held_token(token),
    )


def tokens(token: Token, window: Window = EVERYTHING) -> list[HeldToken]:
    return [held_token(row) for row in window.of(revocable_tokens(token), "id")]


def held_token(row: Token) -> HeldToken:
    return HeldToken(
        id=row.pk,
        name=row.name,
        league=row.league_id,
        role=row.role or None,
        issued_by=row.issued_by or None,
        created_at=row.created_at,
    )


def sign_in_offer(secret: str, *, now: datetime) -> SignInOffer:
    link = SIGN_INS.find(secret, now)
    return SignInOffer(link.account.name, link.expires_at)


def all_accounts() -> list[AccountSummary]:
    """For the operator alone, as are the next two."""
    return [summary(row) for row in Account.objects.prefetch_related("memberships").order_by("pk")]


def summary(account: Account) -> AccountSummary:
    return AccountSummary(
        id=account.pk,
        name=account.name,
        email=account.email,
        founder=account.founder,
        members=dict(sorted((each.league_id, each.number) for each in account.memberships.all())),
    )


def find_account(typed: str) -> Account:
    """Return the account with this id or address."""
    if typed.isascii() and typed.isdigit() and len(typed) <= _LONGEST_ID:
        account = Account.objects.filter(pk=int(typed)).first()
    else:
        account = Account.objects.filter(email=email_key(typed)).first()
    if account is None:
        raise NotFound(
            "no_such_account",
            f'No account has the id or address "{typed}". `commish account list` shows them.',
        )
    return account
