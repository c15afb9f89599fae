"""The sweep: does whatever has fallen due. It is safe at any time, and in many places at once."""

import logging
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Literal

from django.db.models import Q
from msgspec import Struct

from games import log
from league import uploads
from league.batches import chunks
from league.commands.advancing import take_steps
from league.commands.desk import desk_of
from league.commands.goals import goal_of
from league.deadlines import outages
from league.deadlines.models import Setback
from league.deadlines.moments import in_words, zone_of
from league.deadlines.overdue import keep_questions
from league.deadlines.questions import is_held_up
from league.deadlines.turns import CALENDAR, all_orders_in, deadline_of, is_open
from league.hosting import is_hosted
from league.projections.models import LeagueRow
from league.projections.snapshots import load_league
from league.tasks import queue
from league.tasks.kinds import Advance, CloseSeason
from league.tasks.models import Job, State
from league.trials.forgetting import forget_trials
from rules.season.closing import awaits_approval
from rules.season.questions import is_blocked
from rules.season.reported.waiting import holding_up
from rules.season.state import League
from rules.season.timetable import Paused

_LATEST = timedelta(hours=1)
"""A turn is played at most this long after its deadline, unless sweeps are meant to be rarer."""
_RETRY_AFTER = timedelta(minutes=5)
_LEAGUES_REMEMBERED = 50_000

logger = logging.getLogger(__name__)


class Swept(Struct):
    """The leagues that a sweep acted on, by slug."""

    locked: list[str] = []
    paused: list[str] = []
    answered: list[str] = []
    failed: list[str] = []


def sweep(now: datetime, every: timedelta) -> Swept:
    """Lock the turns that are due, settle overdue questions, and queue the jobs that play on.

    `every` is how often sweeps are meant to run, so that the wait between two is no outage.
    """
    outages.sweep_is_up(now, every)
    latest = max(_LATEST, outages.patience(every))
    swept = Swept()
    busy, may_play_early = _leagues_to_visit(now)
    for slug in sorted(busy | may_play_early):
        try:
            if slug not in busy and not _has_all_orders(log.tip(slug)):
                continue
            if keep_questions(slug, now):
                swept.answered.append(slug)
            if done := _keep_deadline(slug, now, latest):
                getattr(swept, done).append(slug)
            see_turn_finished(slug, now)
        except Exception:
            # A league that was deleted meanwhile is no failure.
            if is_hosted(slug):
                logger.exception("The sweep could not deal with the league %s.", slug)
                swept.failed.append(slug)
    queue.tend(now)
    chunks.tend(now)
    forget_trials(now)
    uploads.forget_expired(now)
    return swept


def _leagues_to_visit(now: datetime) -> tuple[set[str], set[str]]:
    """Return those that are due or in play, and those that may play early."""
    is_due = Q(paused="", deadline__lte=now)
    set_back = Q(league__in=Setback.objects.values("league"))
    slugs = LeagueRow.objects.values_list("league", flat=True)
    busy = slugs.filter(is_due | set_back | Q(locked=True) | Q(has_questions=True))
    return set(busy), set(slugs.filter(paused="", play_early=True))


@lru_cache(maxsize=_LEAGUES_REMEMBERED)
def _has_all_orders(tip: log.Tip) -> bool:
    """Only an event can change this, so a league that waits for orders is not loaded each time."""
    return all_orders_in(load_league(tip.stream).league)


def _keep_deadline(
    slug: str, now: datetime, latest: timedelta
) -> Literal["locked", "paused"] | None:
    setbacks = Setback.objects.filter(league=slug)
    # Most visits find nothing to do, and need not hold up the league's writers.
    if not setbacks.exists() and not _is_due(load_league(slug).league, now):
        return None
    with desk_of(slug) as desk:
        reason = _reason_to_pause(desk.league, setbacks.first(), now - latest)
        setbacks.delete()
        if reason:
            desk.enter(Paused(by=CALENDAR, reason=reason))
            return "paused"
        if _is_due(desk.league, now):
            take_steps(desk)
            return "locked"
    return None


def _is_due(league: League, now: datetime) -> bool:
    if league.timetable.paused or not is_open(league) or is_blocked(league):
        return False
    deadline = deadline_of(league)
    if deadline and deadline <= now:
        return True
    return league.timetable.play_early and all_orders_in(league)


def _reason_to_pause(league: League, setback: Setback | None, oldest: datetime) -> str | None:
    deadline = deadline_of(league)
    if deadline is None or league.timetable.paused or not is_open(league):
        return None
    zone = zone_of(league.timetable.schedule, league.time_zone)
    due = f"the deadline of {in_words(deadline, zone)}"
    if setback and setback.deadline == deadline:
        cause = f"The server went down on {in_words(setback.since, zone)}, too close to {due}."
    elif deadline < oldest:
        cause = f"The server was not running to keep {due}."
    else:
        return None
    return f"{cause} Nobody is fined. Orders stay open until a commissioner resumes the league."


def see_turn_finished(slug: str, now: datetime) -> None:
    """Queue a job for a locked turn or a closing season, unless one is on it or has just failed."""
    row = LeagueRow.objects.filter(league=slug, locked=True).first()
    on_it = Q(state__in=[State.RUNNING, State.WAITING])
    just_failed = Q(by=CALENDAR, state=State.FAILED, finished_at__gt=now - _RETRY_AFTER)
    jobs = Job.objects.filter(league=slug, kind__in=[Advance.kind(), CloseSeason.kind()])
    if row is None or jobs.filter(on_it | just_failed).exists():
        return
    league = load_league(slug).league
    if not (awaits_approval(league) or is_held_up(league) or holding_up(league)):
        kind = CloseSeason if league.season.played_out else Advance
        queue.add(slug, CALENDAR, kind(goal_of(row)))
