"""Commands for deadlines, pauses, the beacon and jobs."""

from typing import Annotated

from django.utils import timezone
from msgspec import UNSET
from typer import Argument, Option, Typer

from league.access.viewer import Viewer
from league.cli.arguments import AsJson, LeagueSlug, Reason
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands import timetable as commands
from league.commands.jobs import cancel_job
from league.queries import jobs as job_queries
from league.queries import timetable as queries

app = Typer(rich_help_panel="Keep deadlines")

_WHEN = 'Such as "2027-03-05 20:00", in the timetable\'s zone.'


@app.command()
def timetable(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show the schedule and the next deadline."""
    _answer(operator_of(league), as_json)


@app.command()
def schedule(
    league: LeagueSlug,
    words: Annotated[
        list[str] | None,
        Argument(metavar="[SCHEDULE]", help='Such as "Fridays 20:00 Europe/London", or "none".'),
    ] = None,
    play_early: Annotated[
        bool | None, Option(help="Play as soon as every manager has sent orders.")
    ] = None,
    beacon: Annotated[bool | None, Option(help="Mix a public random value into the dice.")] = None,
    as_json: AsJson = False,
) -> None:
    """Set when orders close. What you leave out stays as it is."""
    viewer, text = operator_of(league), " ".join(words or ())
    wanted = UNSET if not words else None if text.casefold() == "none" else text
    commands.set_timetable(viewer, schedule=wanted, play_early=play_early, uses_beacon=beacon)
    _answer(viewer, as_json)


@app.command()
def deadline(
    league: LeagueSlug,
    when: Annotated[list[str], Argument(metavar="WHEN", help=_WHEN)],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    """Move this turn's deadline. Later turns keep to the schedule."""
    viewer = operator_of(league)
    commands.move_deadline(viewer, " ".join(when), reason)
    _answer(viewer, as_json)


@app.command()
def pause(league: LeagueSlug, reason: Reason, as_json: AsJson = False) -> None:
    """Stop keeping deadlines. Orders stay open."""
    viewer = operator_of(league)
    commands.pause(viewer, reason)
    _answer(viewer, as_json)


@app.command()
def resume(
    league: LeagueSlug,
    deadline: Annotated[str | None, Option(help=f"This turn's deadline. {_WHEN}")] = None,
    as_json: AsJson = False,
) -> None:
    """Keep deadlines again."""
    viewer = operator_of(league)
    commands.resume(viewer, deadline)
    _answer(viewer, as_json)


@app.command()
def beacon(
    league: LeagueSlug,
    name: Annotated[str, Argument(metavar="ROUND", help="The round's number.")],
    value: Annotated[str, Argument(help='The round\'s "randomness".')],
    as_json: AsJson = False,
) -> None:
    """Type in the beacon value that a locked turn waits for."""
    viewer = operator_of(league)
    commands.enter_beacon(viewer, name, value)
    _answer(viewer, as_json)


@app.command()
def jobs(
    league: LeagueSlug,
    cancel: Annotated[int | None, Option(metavar="JOB", help="Stop this job first.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the long work that the server has done, or is doing."""
    viewer = operator_of(league)
    if cancel is not None:
        cancel_job(viewer, cancel, now=timezone.now())
    answer(job_queries.jobs(viewer), as_json, _show_jobs)


def _answer(viewer: Viewer, as_json: bool) -> None:
    answer(queries.timetable(viewer), as_json, lambda found: _show(viewer.league, found))


def _show(slug: str, found: queries.TimetableView) -> None:
    say(f"Schedule: {found.schedule or 'none'}")
    if found.awaits_approval:
        say(f"The season waits for approval. See: commish season-end {slug}", style="bold")
    elif found.locked:
        say("This turn's orders have locked.", style="bold")
    elif found.paused:
        say(f"Orders stay open. To go on: commish resume {slug}", style="bold")
    elif found.deadline_in_words:
        say(f"Orders close on {found.deadline_in_words}.", style="bold")
    else:
        say(f"This turn has no deadline. Play it with: commish advance {slug}", style="bold")
    if found.paused:
        say(f"Paused: {found.paused}", style="yellow")
    if found.play_early:
        say("A turn is played early once every manager has sent orders.")
    if found.beacon:
        _show_beacon(slug, found.beacon, locked=found.locked)
    elif found.uses_beacon:
        say("A round of the beacon will be named when orders lock.")


def _show_beacon(slug: str, beacon: queries.BeaconRound, *, locked: bool) -> None:
    say(f"Beacon: {beacon.round}, out at {beacon.published_at:%Y-%m-%d %H:%M:%S} UTC.")
    if beacon.value:
        say(f"Its value is {beacon.value}. The next sweep or advance plays the turn.")
    elif locked:
        say(f"The games wait for its value. Any drand relay has it at {beacon.path}", whole=True)
        say(f"To type it in: commish beacon {slug} {beacon.round} RANDOMNESS", whole=True)


def _show_jobs(found: list[job_queries.JobView]) -> None:
    rows = [
        (
            job.id,
            job.kind,
            f"{job.status} ({job.step})" if job.step else job.status,
            f"{100 * job.done // (job.total or 1)}%",
            job.by,
            f"{job.created_at:%Y-%m-%d %H:%M}",
            job.problem.detail if job.problem else "",
        )
        for job in found
    ]
    show_table("Jobs", (">Job", "Kind", "State", ">Done", "By", "Asked (UTC)", "Problem"), rows)
