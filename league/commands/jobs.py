"""Asking for long work, and calling it off."""

from datetime import datetime

from msgspec.structs import replace

from league.access.viewer import Viewer
from league.commands.advancing import approve_season_end
from league.commands.goals import goal_of
from league.deadlines.turns import CALENDAR
from league.queries.jobs import JobView, find_job, view_of
from league.queries.leagues import league_row
from league.tasks import queue
from league.tasks.kinds import Advance, CloseSeason, Rebuild
from league.tasks.models import UNFINISHED, Job, State
from league.tasks.work import Task
from rules.core.errors import Conflict, Refused

MOST_UNFINISHED = 10


def start_advance(
    viewer: Viewer,
    *,
    turn: int | None = None,
    weeks: int = 0,
    seasons: int = 0,
    take_defaults: bool = False,
) -> JobView:
    """Queue the playing of this turn, or of so many weeks or seasons from it.

    If `turn` is over already, the job plays nothing.
    """
    by = viewer.as_commissioner()
    if weeks and seasons:
        raise Refused("bad_fields", "Give weeks or seasons, not both.")
    league = league_row(viewer)
    if turn is None or turn == league.turn:
        goal = goal_of(league, weeks=weeks, seasons=seasons, stand_in=by if take_defaults else None)
    elif turn < league.turn:
        goal = replace(goal_of(league), turn=turn)
    else:
        raise Conflict("turn_not_open", f"Turn {turn} has not opened. This is turn {league.turn}.")
    return _start(viewer.league, by, Advance(goal))


def start_closing(viewer: Viewer) -> JobView:
    """Approve the season's end, and queue its closing."""
    goal = approve_season_end(viewer)
    return view_of(queue.add(viewer.league, viewer.as_commissioner(), CloseSeason(goal)))


def start_rebuild(viewer: Viewer, *, check: bool) -> JobView:
    return _start(viewer.league, viewer.as_commissioner(), Rebuild(check))


def cancel_job(viewer: Viewer, number: int, *, now: datetime) -> JobView:
    """Stop a job at its next step. What it has done stands, and a locked turn is still played."""
    job = find_job(viewer, number)
    if job.by != viewer.by:
        viewer.as_commissioner()
    if job.by == CALENDAR and not job.is_batch and job.state in UNFINISHED:
        raise Conflict("turn_locked", "That job plays a turn whose orders have locked.")
    Job.objects.filter(pk=job.pk, state__in=UNFINISHED).update(
        state=State.CANCELLED, holder=None, finished_at=now
    )
    job.refresh_from_db()
    if job.state != State.CANCELLED:
        raise Conflict("job_over", f"Job {number} is over already.")
    return view_of(job)


def _start(slug: str, by: str, task: Task) -> JobView:
    unfinished = Job.objects.filter(league=slug, is_batch=False, state__in=UNFINISHED)
    if unfinished.count() >= MOST_UNFINISHED:
        advice = "Wait for one to end, or cancel one."
        raise Conflict("too_many_jobs", f"{MOST_UNFINISHED} jobs are unfinished. {advice}")
    return view_of(queue.add(slug, by, task))
