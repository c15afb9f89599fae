"""How many batches a member may start in a day."""

from datetime import UTC, datetime

from django.db.models import F

from league.access.viewer import TooOften
from league.batches.models import BatchCount


def spend(slug: str, by: str, kind: str, most: int, now: datetime) -> None:
    """Count one more, or refuse. One update tests and counts, so no two requests share a place."""
    today = now.astimezone(UTC).date()
    row, _ = BatchCount.objects.get_or_create(
        league_id=slug, by=by, kind=kind, defaults={"day": today}
    )
    own = BatchCount.objects.filter(pk=row.pk)
    own.filter(day__lt=today).update(day=today, used=0)
    if not own.filter(used__lt=most).update(used=F("used") + 1):
        raise TooOften(
            "allowance_spent",
            f"You may start {most} of these a day. The count begins again at midnight UTC.",
        )


def left(slug: str, by: str, kind: str, most: int, now: datetime) -> int:
    today = now.astimezone(UTC).date()
    row = BatchCount.objects.filter(league=slug, by=by, kind=kind, day__gte=today).first()
    return max(0, most - row.used) if row else most
