"""Keeping every site's odds up to date. A server does this beside the sweep, and no turn waits."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from league import hosting
from league.access.viewer import Viewer
from league.deadlines.turns import CALENDAR
from league.forecasts.batch import MakeForecast
from league.forecasts.models import PublishedForecast
from league.projections.models import LeagueRow, RulingRow
from league.queries.forecasts import SHOWS_ODDS
from league.tasks import queue
from league.tasks.models import UNFINISHED, Job, State
from rules.core.errors import NotFound

MOST_UNFINISHED = 50
"""On the whole server, so that members' own batches keep their share of the workers."""
_RETRY_AFTER = timedelta(days=1)

_WEEKLY = Job.objects.filter(kind=MakeForecast.kind(), by=CALENDAR)


def order_odds(now: datetime) -> list[str]:
    """Queue a forecast for leagues that have had a turn or a ruling since their last one."""
    room = max(0, MOST_UNFINISHED - _WEEKLY.filter(state__in=UNFINISHED).count())
    return [slug for slug in _out_of_date(now)[:room] if _order(slug, now)]


def _order(slug: str, now: datetime) -> bool:
    with suppress(NotFound), transaction.atomic():
        hosting.lock(slug)
        if _out_of_date(now).filter(league=slug).exists():
            public = Viewer(league=slug, by=CALENDAR)
            queue.add_batch(public, CALENDAR, MakeForecast(publish=True), is_private=False)
            return True
    return False


def _out_of_date(now: datetime) -> "QuerySet[LeagueRow, str]":
    """A league that is being played, or whose last forecast came to nothing, is left for later."""
    same_league = Q(league=OuterRef("league"))
    ruled_since = RulingRow.objects.filter(same_league, entry__gt=OuterRef("events"))
    current = PublishedForecast.objects.filter(
        same_league, ~Exists(ruled_since), season=OuterRef("season"), turn=OuterRef("turn")
    )
    stopped = Q(state__in=[State.FAILED, State.CANCELLED], finished_at__gt=now - _RETRY_AFTER)
    tried = _WEEKLY.filter(same_league, Q(state__in=UNFINISHED) | stopped)
    busy = Job.objects.filter(same_league, is_batch=False, state__in=UNFINISHED)
    rows = LeagueRow.objects.filter(SHOWS_ODDS, season__gt=0, locked=False)
    rows = rows.filter(~Exists(current), ~Exists(tried), ~Exists(busy))
    return rows.order_by("league").values_list("league", flat=True)
