"""Taking a manager's orders."""

import json
from datetime import datetime

import msgspec
from msgspec import Struct

from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_of
from league.queries.orders import check_unplayed
from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, Json
from rules.season.inputs import OrdersSealed
from rules.season.names import name_problem
from rules.season.seals import open_fixture, seal
from rules.season.sport import Caution, Review

LONGEST_NONCE = 200


class Receipt(Struct, frozen=True):
    """Where the orders stand in the league's history, and its head hash just after them."""

    stream: str
    seq: int
    head: str


class Accepted(Struct, frozen=True):
    receipt: Receipt
    warnings: tuple[Caution, ...]


def send_orders(
    viewer: Viewer, game: str, club: ClubId, orders: Json, *, now: datetime
) -> Accepted:
    """Check and seal a club's orders for a game, in place of any that it sent before."""
    by = viewer.as_manager(club)
    with desk_of(viewer.league) as desk:
        check_unplayed(viewer, game)
        review = _review(desk, game, club, orders)
        text = msgspec.json.encode(review.orders, order="sorted").decode()
        salt = desk.vault.seal(game, club, text)
        at = now.isoformat(timespec="seconds")
        desk.enter(OrdersSealed(by=by, game=game, club=club, seal=seal(salt, text), at=at))
    return Accepted(Receipt(viewer.league, desk.tip.events, desk.tip.head.hex()), review.warnings)


def _review(desk: Desk, game: str, club: ClubId, orders: Json) -> Review:
    """Have the sport check the orders. The nonce is no business of the sport's."""
    fixture = open_fixture(desk.league, game, club)
    pending = [
        json.loads(text)
        for other in desk.league.season.this_week()
        if other is not fixture and (text := desk.vault.orders(other.game, club))
    ]
    nonce = orders.get("nonce")
    faults = _nonce_faults(nonce)
    sports_own = {field: value for field, value in orders.items() if field != "nonce"}
    try:
        review = desk.sport.review_orders(desk.league, fixture, club, sports_own, pending)
    except Refused as refusal:
        raise Refused(refusal.code, refusal.message, [*refusal.faults, *faults]) from refusal
    if faults:
        raise Refused("bad_orders", "The orders cannot be accepted.", faults)
    kept = review.orders if nonce is None else review.orders | {"nonce": nonce}
    return Review(orders=kept, warnings=review.warnings)


def _nonce_faults(nonce: object) -> list[Fault]:
    if nonce is None or nonce == "":
        return []
    problem = (
        name_problem(nonce, longest=LONGEST_NONCE) if isinstance(nonce, str) else "It must be text."
    )
    return [Fault("nonce", problem)] if problem else []
