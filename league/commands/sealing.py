"""What holds for anything that a manager sends before a deadline."""

from datetime import datetime

from league.commands.preconditions import Precondition, Stale
from league.deadlines.moments import in_words, zone_of
from league.deadlines.turns import deadline_of
from league.projections.models import OrdersRow, SealRow
from rules.core.errors import Conflict
from rules.season.state import League


def check_in_time(league: League, now: datetime) -> None:
    """Refuse once the deadline has come, though the league may not have locked yet."""
    deadline = deadline_of(league)
    if deadline and now >= deadline and not league.timetable.paused:
        when = in_words(deadline, zone_of(league.timetable.schedule, league.time_zone))
        raise Conflict("orders_locked", f"This week's orders closed on {when}.")


def check_unchanged(only_if: Precondition, row: OrdersRow | SealRow | None) -> None:
    if not only_if.holds(row.sealed_by if row else None):
        stored = f"The latest were entered by {row.by} at {row.at}" if row else "There are none"
        raise Stale("stale_orders", f"The orders have changed since you read them. {stored}.")


def stamp(now: datetime) -> str:
    return now.isoformat(timespec="seconds")
