"""The tasks that Celery's workers know. Each is safe to run twice."""

from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from league.config.celery import PLAY_GAME, RUN_JOB, SEND_NOTICES, SWEEP, app
from league.deadlines.sweep import sweep
from league.notices.sweep import send_notices
from league.tasks import runner

_NOTICES_SECONDS = 120

app.task(name=RUN_JOB)(runner.run_job)
app.task(name=PLAY_GAME)(runner.play_game)


@app.task(name=SWEEP)
def sweep_now() -> None:
    sweep(timezone.now(), timedelta(seconds=settings.COMMISH_SWEEP_SECONDS))


@app.task(name=SEND_NOTICES, time_limit=_NOTICES_SECONDS)
def send_notices_now() -> None:
    """One at a time, so that a slow mail server can never occupy every worker."""
    if cache.add(SEND_NOTICES, True, timeout=_NOTICES_SECONDS):
        try:
            send_notices(timezone.now())
        finally:
            cache.delete(SEND_NOTICES)
