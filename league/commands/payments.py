"""A labelled payment, between the league and a club or between two clubs."""

from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import desk_for
from rules.core.events import reference
from rules.season.business.payments import PaymentMade


class Payment(Struct, frozen=True, kw_only=True):
    event: str
    payer: str | None
    payee: str | None
    """Null for the league."""
    amount: int
    label: str


def make_payment(
    viewer: Viewer, amount: int, label: str, *, payer: str | None = None, payee: str | None = None
) -> Payment:
    """Leave out the payer or the payee for the league. A club may be left in debt."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        payer, payee = (None if it is None else desk.league.find_club(it) for it in (payer, payee))
        seq = desk.enter(PaymentMade(by=by, payer=payer, payee=payee, amount=amount, label=label))
    event = reference(viewer.league, seq)
    return Payment(event=event, payer=payer, payee=payee, amount=amount, label=label)
