"""Opening and changing accounts, and the tokens that their owners make.

An `Account` comes from `owner_of`, which turns limited tokens away, or from the operator.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from league.access import letters
from league.access.admission import member_in, revocable_tokens
from league.access.identity import check_details, email_key
from league.access.links import EMAIL_PROOFS
from league.access.models import Account, EmailLink, Token
from league.access.tokens import digest, make_token
from league.access.viewer import Forbidden
from league.queries.accounts import HeldToken, held_token
from rules.core.errors import Conflict, Fault, NotFound, Refused
from rules.season.inputs import Role

_PROOF_LASTS = timedelta(days=1)


class NewToken(HeldToken, frozen=True, kw_only=True):
    token: str
    """It is shown this once."""


def open_account(name: str, email: str | None = None, *, founder: bool = False) -> Account:
    """`email` must be proved, or come from the operator. Accounts are never merged."""
    check_details(name=name, email=email)
    address = email and email_key(email)
    with _claiming(address):
        return Account.objects.create(name=name.strip(), email=address, founder=founder)


def lock_account(account: Account) -> Account:
    """Return an account as it now stands, and hold it. Lock it before any of its leagues."""
    locked = Account.objects.select_for_update(no_key=True).filter(pk=account.pk).first()
    if locked is None:
        raise NotFound("no_such_account", "The account has been deleted.")
    return locked


@transaction.atomic
def amend_account(
    account: Account,
    *,
    name: str | None = None,
    email: str | UnsetType | None = UNSET,
    founder: bool | None = None,
) -> Account:
    """Change what is given. `email` must be proved, come from the operator, or be None."""
    check_details(name=name, email=None if email is UNSET else email)
    account = lock_account(account)
    old_address = account.email
    if name is not None:
        account.name = name.strip()
    if founder is not None:
        account.founder = founder
    if email is not UNSET:
        account.email = email and email_key(email)
        EmailLink.objects.filter(account=account).delete()
    with _claiming(account.email):
        account.save()
    if old_address and old_address != account.email:
        account.sign_in_links.all().delete()
        letters.send_farewell(old_address)
    return account


@transaction.atomic
def change_profile(
    account: Account,
    *,
    name: str | None = None,
    email: str | UnsetType | None = UNSET,
    now: datetime,
) -> None:
    """Change one's own name or address. A new address counts only once `confirm_email` has run."""
    check_details(name=name, email=None if email is UNSET else email)
    account = amend_account(account, name=name, email=None if email is None else UNSET)
    if isinstance(email, str):
        EmailLink.objects.filter(account=account).delete()
        if (address := email_key(email)) != account.email:
            # Whether another account has it is told only to whoever reads its mail.
            letters.check_mail_works()
            letters.count_letter("proof", sender=str(account.pk), to=address, now=now)
            made = EMAIL_PROOFS.make(now=now, lasts=_PROOF_LASTS, account=account, email=address)
            letters.send_email_proof(made)


@transaction.atomic
def confirm_email(account: Account, secret: str, *, now: datetime) -> None:
    """Trust an address, for someone who has both its mail and the account's token.

    With the link alone, a stranger could have you put your address on his account.
    """
    link = EMAIL_PROOFS.find(secret, now)
    if link.account_id != account.pk:
        raise Forbidden("other_account", "Another account asked for this address. Ignore the link.")
    lock_account(account)
    EMAIL_PROOFS.use_up(link)
    amend_account(account, email=link.email)


def add_token(
    account: Account, name: str, *, league: str | None = None, role: Role | None = None
) -> NewToken:
    """Make another token for one's own account, perhaps for just one league or one role in it."""
    check_details(name=name)
    if fault := _limit_fault(account, league, role):
        raise Refused("bad_fields", "The token cannot be limited like that.", [fault])
    text = make_token(account, name.strip(), league=league, role=role or "")
    return NewToken(**asdict(held_token(account.tokens.get(digest=digest(text)))), token=text)


def revoke_token(token: Token, number: int) -> None:
    deleted, _ = revocable_tokens(token).filter(pk=number).delete()
    if not deleted:
        raise NotFound("no_such_token", f"You have no token {number}.")


def revoke_all_tokens(account: Account) -> int:
    """For the operator, when an account is in the wrong hands. Returns how many there were."""
    with transaction.atomic():
        lock_account(account).sign_in_links.all().delete()
        EmailLink.objects.filter(account=account).delete()
        _, deleted = account.tokens.all().delete()
    return deleted.get(Token._meta.label, 0)


def _limit_fault(account: Account, league: str | None, role: Role | None) -> Fault | None:
    if league is None:
        return Fault("league", "Name the league that the role is in.") if role else None
    viewer = member_in(league, account.pk)
    if viewer is None:
        return Fault("league", "You have no role in a league with that slug.")
    return Fault("role", f"You are no {role} there.") if role and role not in viewer.roles else None


@contextmanager
def _claiming(address: str | None) -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except IntegrityError as error:
        raise Conflict("email_taken", f"There is already an account for {address}.") from error
