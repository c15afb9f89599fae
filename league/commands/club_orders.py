"""Taking a club's orders for the week's business."""

from datetime import datetime

from games.notary import receipt_for
from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.commands.desk import desk_for
from league.commands.orders import Accepted
from league.commands.preconditions import ALWAYS, Precondition
from league.commands.sealing import check_in_time, check_unchanged, stamp
from league.projections.snapshots import load_league
from league.queries.club_orders import sealed_row
from league.queries.clubs import known_club
from rules.core.events import Json
from rules.season.business import sending
from rules.season.business.orders import CLUB_ORDERS, check_open
from rules.season.state import League


def send_club_orders(
    viewer: Viewer,
    club: str,
    orders: Json,
    *,
    now: datetime,
    only_if: Precondition = ALWAYS,
    dry_run: bool = False,
) -> Accepted:
    """Check and seal club orders, in place of any that the club sent this week."""
    club = known_club(viewer, club)
    by = viewer.as_manager(club)

    def check_writable(league: League) -> None:
        check_open(league, club)
        check_in_time(league, now)
        check_unchanged(only_if, sealed_row(league, CLUB_ORDERS, club))

    if dry_run:
        league = load_league(viewer.league).league
        check_writable(league)
        review = rulebook(league.rulebook, league.revision).review_club_orders(league, club, orders)
        return Accepted(None, review.warnings, review.orders)
    with desk_for(viewer) as desk:
        check_writable(desk.league)
        review = sending.send_club_orders(desk, club, orders, by=by, at=stamp(now))
    receipt = receipt_for(desk.tip)
    return Accepted(receipt, review.warnings, review.orders)
