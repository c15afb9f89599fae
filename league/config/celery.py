"""Celery. It has no result backend, chords or countdowns: all that matters is in the database."""

import logging
import os
from collections.abc import Mapping

from celery import Celery
from django.conf import settings
from kombu.exceptions import OperationalError
from redis import RedisError

from league.config.environment import tls_options

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")

RUN_JOB, PLAY_GAME = "commish.run_job", "commish.play_game"
ORDER_ODDS = "commish.order_odds"
SWEEP, SEND_NOTICES = "commish.sweep", "commish.send_notices"
RUN_BATCHES = "commish.run_batches"
BACK_UP = "commish.back_up"
LEAGUE_QUEUE, BATCH_QUEUE = "commish", "commish-batches"

_MOST_CALLS = 64
_REDELIVERY_SECONDS = 3600
_AT_ONCE = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}
# By default, a Redis that vanishes with no word is waited for without end.
_PATIENTLY = {"socket_connect_timeout": 10, "socket_timeout": 30, "socket_keepalive": True}
# Workers have nothing to tell each other, and one that gossips can die when it loses Redis.
_ALONE = ("--without-gossip", "--without-mingle", "--without-heartbeat")

logger = logging.getLogger(__name__)

app = Celery("commish", include=["league.tasks.celery"])
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_transport="league.config.broker:Transport",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"visibility_timeout": _REDELIVERY_SECONDS, **_PATIENTLY},
    # Left to itself, Celery would accept any certificate.
    broker_use_ssl=tls_options(settings.REDIS_URL),
    task_default_queue=LEAGUE_QUEUE,
    task_routes={RUN_BATCHES: {"queue": BATCH_QUEUE}},
    task_ignore_result=True,
    task_time_limit=_REDELIVERY_SECONDS - 300,
    # A message outlives a killed process. Its job counts the attempts, so it cannot loop for ever.
    task_acks_late=True,
    task_reject_on_worker_lost=True,
    # A busy worker leaves a round's other games to the idle ones.
    worker_prefetch_multiplier=1,
    # On a busy machine, the usual 4 seconds would kill each new process before it had started.
    worker_proc_alive_timeout=60,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_hijack_root_logger=False,
    # The default keeps a file of past runs, and the sweep needs no memory.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        name: {
            "task": name,
            "schedule": settings.COMMISH_SWEEP_SECONDS,
            "options": {"expires": 6 * settings.COMMISH_SWEEP_SECONDS},
        }
        for name in (SWEEP, SEND_NOTICES, *([BACK_UP] if settings.COMMISH_BACKUP_HOURS else []))
    },
)
if _pause := settings.COMMISH_ODDS_SECONDS:
    app.add_periodic_task(_pause, app.signature(ORDER_ODDS), name=ORDER_ODDS, expires=_pause)


def start_worker(queue: str, processes: int, *, verbose: bool) -> None:
    """Serve one queue. A worker that served both could have all its processes taken by batches."""
    if verbose:
        logging.getLogger("celery").setLevel(logging.INFO)
    options = [f"--concurrency={processes}", f"--hostname={queue}-{os.getpid()}@%h"]
    app.start(["--quiet", "worker", f"--queues={queue}", *options, *_ALONE])


def call_batch_workers(count: int) -> None:
    """Wake so many idle workers. Each takes whatever it finds, so a call names no batch."""
    calls: list[dict[str, object]] = [{}] * min(count, _MOST_CALLS)
    # Each sweep calls again, so calls that nobody was free to answer need not pile up.
    send(RUN_BATCHES, *calls, expires=6 * settings.COMMISH_SWEEP_SECONDS)


def send(task: str, *calls: Mapping[str, object], expires: int | None = None) -> None:
    """Ask the workers to run a task, once for each call. If Redis is down, the sweep asks again."""
    if not (settings.REDIS_URL and calls):
        return
    try:
        with app.connection_for_write(settings.REDIS_URL, transport_options=_AT_ONCE) as broker:
            for arguments in calls:
                app.send_task(
                    task, kwargs=dict(arguments), connection=broker, retry=False, expires=expires
                )
    except (OperationalError, RedisError) as error:
        logger.warning("Redis did not take %s, so it waits for a sweep: %s", task, error)
