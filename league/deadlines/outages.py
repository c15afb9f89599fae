"""Noticing that the server was down, and whose deadlines that spoiled.

The web server's pulse says whether managers could send orders. Where it has none, because
something other than `commish serve` serves the API, the sweep's pulse stands in for it.
"""

from datetime import datetime, timedelta

from django.db import transaction

from league.deadlines.models import Outage, Pulse, Setback
from league.projections.models import LeagueRow

WEB, SWEEP = "web", "sweep"

_LONGEST_RECOVERY = timedelta(days=1)
_REMEMBERED_FOR = timedelta(days=365)


def patience(every: timedelta) -> timedelta:
    """Return the silence that is allowed to something which is meant to run so often."""
    return every * 1.5 + timedelta(minutes=1)


def web_is_up(now: datetime, every: timedelta) -> None:
    with transaction.atomic():
        if since := _beat(WEB, now, every):
            _note_outage(since, now, recovery=min(now - since, _LONGEST_RECOVERY))


def sweep_is_up(now: datetime, every: timedelta) -> None:
    with transaction.atomic():
        since = _beat(SWEEP, now, every)
        web = Pulse.objects.filter(name=WEB).first()
        if web and web.is_silent(now):
            # It is still down, and may be back in good time for the deadlines to come.
            _note_outage(web.at, now, recovery=timedelta())
        elif since and not web:
            _note_outage(since, now, recovery=min(now - since, _LONGEST_RECOVERY))


def spoiled(deadline: datetime) -> bool:
    """Whether a question's deadline fell in an outage, or in the time to recover from one."""
    return Outage.objects.filter(since__lt=deadline, until__gte=deadline).exists()


def forget_web() -> None:
    """Stop expecting `commish serve`, until it next runs."""
    Pulse.objects.filter(name=WEB).delete()


def _beat(name: str, now: datetime, every: timedelta) -> datetime | None:
    """Record a sign of life. If it ends an outage, return when that began."""
    fresh = Pulse(name=name, at=now, patience=patience(every))
    last, _ = Pulse.objects.select_for_update().get_or_create(
        name=name, defaults={"at": now, "patience": fresh.patience}
    )
    fresh.save()
    return last.at if now - last.at > max(last.patience, fresh.patience) else None


def _note_outage(since: datetime, until: datetime, *, recovery: timedelta) -> None:
    """A deadline is spoiled if it fell in the outage, or in the time to recover from it."""
    Outage.objects.filter(until__lt=since - _REMEMBERED_FOR).delete()
    Outage.objects.update_or_create(since=since, defaults={"until": until + recovery})
    lost = LeagueRow.objects.filter(
        deadline__gt=since, deadline__lte=until + recovery, locked=False, paused=""
    ).values("league_id", "deadline")
    Setback.objects.bulk_create(
        [Setback(since=since, **row) for row in lost],
        update_conflicts=True,
        unique_fields=["league"],
        update_fields=["deadline", "since"],
    )
