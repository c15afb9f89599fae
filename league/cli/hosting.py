"""Commands for whoever runs the server."""

from contextlib import nullcontext
from datetime import timedelta
from typing import Annotated, Literal

from django.conf import settings
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from msgspec import Struct
from typer import Exit, Option, Typer

from league.batches.crew import work_for_celery
from league.batches.processes import cores
from league.cli.arguments import AsJson
from league.cli.output import CHECK_FAILED, answer, say
from league.commands.first_run import Welcome, welcome_owner
from league.config import server
from league.config.celery import LEAGUE_QUEUE, start_worker
from league.config.celery import app as celery
from league.config.database import prepare_database, prepare_when_up
from league.deadlines import outages
from league.deadlines.sweep import sweep
from league.notices.sweep import send_notices
from league.tasks.local import batch_worker_beside, chores, work_on_batches
from league.tasks.models import Job, State
from league.tasks.runner import run_queued
from rules.core.errors import Refused

app = Typer(rich_help_panel="Host leagues")


class Ticked(Struct, frozen=True, kw_only=True):
    locked: list[str]
    paused: list[str]
    failed: list[str]
    jobs: int
    notices: int


@app.command()
def serve(
    port: Annotated[int, Option(min=1, max=65535)] = 8000,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    workers: Annotated[int, Option(min=1, max=64, help="Web processes.")] = 1,
    link: Annotated[
        bool, Option("--link", help="Print a link that signs the install's owner in.")
    ] = False,
) -> None:
    """Serve the site and the API. Without REDIS_URL, also keep deadlines, jobs and notices."""
    server.check_free(host, port)
    is_private = server.keep_private(host, port)
    prepare_database()
    welcome = welcome_owner(asked=link, now=timezone.now()) if link or is_private else None
    connection.close()
    say(f"Serving on {server.address(host, port)}/ until you press Ctrl+C.", stderr=True)
    if welcome:
        _show_welcome(welcome)
    elif is_private:
        say("If you cannot sign in, start it again with: commish serve --link", stderr=True)
    if settings.REDIS_URL:
        say("Deadlines and jobs are left to `commish beat` and `commish worker`.", stderr=True)
    with chores():
        server.serve_until_stopped(host, port, workers)


@app.command()
def tick(
    every: Annotated[
        int, Option(min=1, max=7 * 24 * 60, help="The most minutes between two ticks.")
    ] = 60,
    no_serve: Annotated[
        bool, Option("--no-serve", help="`commish serve` is not in use, so is never down.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Do what has fallen due, once. It is for cron, and prints only what it did."""
    prepare_database()
    if no_serve:
        outages.forget_web()
    swept = sweep(timezone.now(), timedelta(minutes=every))
    ran = [] if settings.REDIS_URL else run_queued()
    failed = Job.objects.filter(pk__in=ran, state=State.FAILED).values_list("league", flat=True)
    ticked = Ticked(
        locked=swept.locked,
        paused=swept.paused,
        failed=sorted({*swept.failed, *failed}),
        jobs=len(ran),
        notices=send_notices(timezone.now()),
    )
    answer(ticked, as_json, _show_ticked)
    if not settings.REDIS_URL:
        # A timer starts no tick while one runs, and the next may have a deadline to keep.
        work_on_batches(timedelta(minutes=every) / 2)
    if ticked.failed:
        raise Exit(CHECK_FAILED)


@app.command()
def worker(
    processes: Annotated[
        int | None,
        Option(min=2, max=256, help="By default, one a core. Notices may occupy one of them."),
    ] = None,
    only: Annotated[
        Literal["leagues", "batches"] | None, Option(help="Leave the rest to other workers.")
    ] = None,
    verbose: Annotated[bool, Option("--verbose", help="Log every task.")] = False,
) -> None:
    """Run jobs, games, the sweep and batches on Celery. Start as many as you like.

    Batches have processes of their own: COMMISH_BATCH_WORKERS, by default one a core.
    """
    _prepare_for_celery("worker")
    if only == "batches":
        work_for_celery(processes or settings.COMMISH_BATCH_WORKERS, verbose)
        return
    with nullcontext() if only else batch_worker_beside(verbose=verbose):
        start_worker(LEAGUE_QUEUE, processes or max(2, cores()), verbose=verbose)


@app.command()
def beat() -> None:
    """Have Celery's workers sweep every few seconds. One is enough."""
    _prepare_for_celery("beat")
    celery.start(["--quiet", "beat"])


def _show_welcome(welcome: Welcome) -> None:
    if welcome.league:
        purpose, page = "go to your desk", reverse("pages:office", args=[welcome.league])
    else:
        purpose, page = "found a league", reverse("pages:found")
    say(f"\nOpen this link to sign in and {purpose}. It works once, within a day.", stderr=True)
    say(f"{welcome.link}?next={page}\n", style="bold", whole=True, stderr=True)


def _prepare_for_celery(command: str) -> None:
    if not settings.REDIS_URL:
        advice = "Without it, `commish serve` does this work itself."
        raise Refused("no_redis", f"`commish {command}` needs REDIS_URL. {advice}")
    prepare_when_up(lambda news: say(news, stderr=True))
    connection.close()
    say(f"Running Celery's {command} until you press Ctrl+C.", stderr=True)


def _show_ticked(ticked: Ticked) -> None:
    for slug in ticked.locked:
        say(f"{slug}: orders closed.")
    for slug in ticked.paused:
        say(f"{slug}: paused after an outage. To go on: commish resume {slug}", style="yellow")
    for slug in ticked.failed:
        say(f"{slug}: FAILED. See the errors above, and: commish jobs {slug}", style="red")
