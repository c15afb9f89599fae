"""The tasks that Celery's workers know. Each is safe to run twice."""

from datetime import timedelta
from time import monotonic

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from league.backups.taking import back_up_if_due
from league.batches.worker import run_batches
from league.config.celery import (
    BACK_UP,
    ORDER_ODDS,
    PLAY_GAME,
    RUN_BATCHES,
    RUN_JOB,
    SEND_NOTICES,
    SWEEP,
    app,
    call_batch_workers,
)
from league.deadlines.sweep import sweep
from league.forecasts.weekly import order_odds
from league.notices.sweep import send_notices
from league.tasks import runner

_NOTICES_SECONDS = 120
_BATCH_SECONDS = 5
"""A worker that is told to stop goes on with batches for this long at most."""

app.task(name=RUN_JOB)(runner.run_job)
app.task(name=PLAY_GAME)(runner.play_game)


@app.task(name=RUN_BATCHES)
def run_batches_awhile() -> None:
    until = monotonic() + _BATCH_SECONDS
    if run_batches(lambda: monotonic() > until):
        call_batch_workers(1)


@app.task(name=SWEEP)
def sweep_now() -> None:
    sweep(timezone.now(), timedelta(seconds=settings.COMMISH_SWEEP_SECONDS))


@app.task(name=ORDER_ODDS)
def order_odds_now() -> None:
    order_odds(timezone.now())


@app.task(name=SEND_NOTICES, time_limit=_NOTICES_SECONDS)
def send_notices_now() -> None:
    """One at a time, so that a slow mail server can never occupy every worker."""
    if cache.add(SEND_NOTICES, True, timeout=_NOTICES_SECONDS):
        try:
            send_notices(timezone.now())
        finally:
            cache.delete(SEND_NOTICES)


@app.task(name=BACK_UP)
def back_up_now() -> None:
    back_up_if_due(timezone.now())
