"""Taking a manager's orders: for one game, or standing orders if no game is named."""

from datetime import datetime

import msgspec
from msgspec import Struct

from games.notary import receipt_for
from games.signatures import Receipt
from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.commands.order_review import Reviewer, Typed
from league.commands.preconditions import ALWAYS, Precondition
from league.commands.sealing import check_in_time, check_unchanged, stamp
from league.projections.snapshots import load_league
from league.queries.orders import check_unplayed, no_orders, orders_row
from rules.core.events import ClubId, Json
from rules.season.clerk import STANDING
from rules.season.inputs import OrdersSealed, StandingOrdersSealed
from rules.season.seals import check_standing, open_fixture, seal
from rules.season.sport import Caution, Review
from rules.season.state import League


class Accepted(Struct, frozen=True):
    """Orders that passed their checks, as they were read. A dry run has no receipt."""

    receipt: Receipt | None
    warnings: tuple[Caution, ...]
    orders: Json


def send_orders(
    viewer: Viewer,
    game: str | None,
    club: ClubId,
    orders: Json | Typed,
    *,
    now: datetime,
    only_if: Precondition = ALWAYS,
    dry_run: bool = False,
) -> Accepted:
    """Check and seal a club's orders, in place of any that it sent before.

    `now` is when they arrived, so waiting for the lock makes nobody late. The league is judged as
    it stands under the lock, so orders that get a receipt are in time to be used.
    """
    by = viewer.as_manager(club)

    def review_in(league: League) -> Review:
        viewer.as_things_stand(league).as_manager(club)
        if game is not None and not _is_open(league, game):
            check_unplayed(viewer, game)
        fixture = None if game is None else open_fixture(league, game, club)
        _check_writable(league, game, club, now, only_if)
        return Reviewer(viewer, league, fixture, club).review(orders)

    if dry_run:
        review = review_in(load_league(viewer.league).league)
        return Accepted(None, review.warnings, review.orders)
    with desk_for(viewer) as desk:
        review = review_in(desk.league)
        text = msgspec.json.encode(review.orders, order="sorted").decode()
        sealed = seal(desk.vault.seal(game or STANDING, club, text), text)
        desk.enter(
            StandingOrdersSealed(by=by, club=club, seal=sealed, at=stamp(now))
            if game is None
            else OrdersSealed(by=by, game=game, club=club, seal=sealed, at=stamp(now))
        )
    receipt = receipt_for(desk.tip)
    return Accepted(receipt, review.warnings, review.orders)


def withdraw_standing_orders(
    viewer: Viewer, club: ClubId, *, now: datetime, only_if: Precondition = ALWAYS
) -> None:
    by = viewer.as_manager(club)
    with desk_for(viewer) as desk:
        _check_writable(desk.league, None, club, now, only_if)
        if desk.league.club(club).standing_seal is None:
            raise no_orders(viewer, None, club)
        desk.vault.unseal(STANDING, club)
        desk.enter(StandingOrdersSealed(by=by, club=club, seal=None, at=stamp(now)))


def _is_open(league: League, game: str) -> bool:
    return game in league.season.fixtures and league.fixture(game).stage == "open"


def _check_writable(
    league: League, game: str | None, club: ClubId, now: datetime, only_if: Precondition
) -> None:
    """Standing orders close with the rest, or they would be a way round the deadline."""
    if game is None:
        check_standing(league, StandingOrdersSealed(by="", club=club, seal=None, at=""))
    check_in_time(league, now)
    if only_if != ALWAYS:
        check_unchanged(only_if, orders_row(league.slug, game, club))
