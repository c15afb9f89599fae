"""Moving money. Each payment is one entry, and a payment of nothing is not entered."""

from rules.core.events import ClubId
from rules.core.visibility import Public
from rules.season.entries import Fined, Paid, PaidToClub
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.office import Office
from rules.season.state import League

MOST_CASH = 1_000_000_000
"""The largest sum that a person may name."""


class CashRecorded(PublicFact, tag="cash_recorded", frozen=True, kw_only=True):
    """Each club's balance as the season closed, before any prize."""

    balances: Public[dict[ClubId, int]]


def pay(
    office: Office, club: ClubId, amount: int, account: str, reason: str, *, cause: str, rule: str
) -> None:
    """Pay a club from one of the league's accounts, or charge it if `amount` is negative."""
    if amount:
        office.note(
            Paid(club=club, amount=amount, account=account, reason=reason, cause=cause, rule=rule)
        )


def fine(
    office: Office,
    club: ClubId,
    amount: int,
    reason: str,
    *,
    cause: str,
    rule: str,
    because: tuple[int, ...] = (),
) -> None:
    if amount:
        office.note(
            Fined(club=club, amount=amount, reason=reason, cause=cause, because=because, rule=rule)
        )


def pay_club(
    office: Office, payer: ClubId, payee: ClubId, amount: int, reason: str, *, cause: str, rule: str
) -> None:
    if amount:
        office.note(
            PaidToClub(
                club=payer, partner=payee, amount=amount, reason=reason, cause=cause, rule=rule
            )
        )


@folds
def _paid_to_club(league: League, seq: int, event: PaidToClub) -> None:
    league.clubs[event.club].balance -= event.amount
    league.clubs[event.partner].balance += event.amount


FACTS = (CashRecorded,)
