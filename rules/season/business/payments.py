"""Payments that a commissioner makes, for whatever the rules do not provide."""

from rules.core.errors import Refused
from rules.core.events import ClubId, Input
from rules.core.visibility import Public
from rules.season.business.money import MOST_CASH, pay, pay_club
from rules.season.decision import Decision
from rules.season.inputs import Act
from rules.season.names import name_problem
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League

RULE = "house payments"
ACCOUNT = "payments"


class PaymentMade(Act, tag="payment_made", frozen=True, kw_only=True):
    """Where there is no payer, or no payee, it is the league."""

    payer: Public[ClubId | None] = None
    payee: Public[ClubId | None] = None
    amount: Public[int]
    label: Public[str]

    @property
    def clubs(self) -> list[ClubId]:
        return [club for club in (self.payer, self.payee) if club]


def _check(league: League, event: PaymentMade) -> None:
    if event.payer == event.payee:
        raise Refused("bad_payment", "Name a club that pays, one that is paid, or two that differ.")
    for club in event.clubs:
        league.club(club)
    if not 0 < event.amount <= MOST_CASH:
        raise Refused("bad_amount", f"Pay from 1 to {MOST_CASH:,}.")
    if problem := name_problem(event.label):
        raise Refused("bad_label", f"The label cannot be used. {problem}")


def _pay(office: Office, sport: Sport, event: PaymentMade) -> None:
    if not sport.has_money:
        raise sport.lacks("money")
    if event.payer and event.payee:
        pay_club(
            office,
            event.payer,
            event.payee,
            event.amount,
            event.label,
            cause=office.cause,
            rule=RULE,
        )
    else:
        amount = event.amount if event.payee else -event.amount
        pay(office, event.clubs[0], amount, ACCOUNT, event.label, cause=office.cause, rule=RULE)


DECISIONS: dict[type[Input], Decision] = {PaymentMade: Decision(_check, _pay)}
