"""Whether the server and what it needs are running. It says nothing of any league."""

from datetime import datetime
from typing import Literal

from django.conf import settings
from django.db import Error
from msgspec import Struct
from redis import Redis, RedisError

from league.deadlines.models import Pulse
from league.deadlines.outages import SWEEP


class Health(Struct, frozen=True, kw_only=True):
    status: Literal["ok", "degraded", "down"]
    """When it is `degraded`, requests are answered but no turn or job may be moving."""
    database: bool
    redis: bool | None
    """Null if none is set."""
    sweep: bool
    """Whether it has run as lately as it should."""
    last_sweep: datetime | None


def health(now: datetime) -> Health:
    try:
        database, pulse = True, Pulse.objects.filter(name=SWEEP).first()
    except Error:
        database, pulse = False, None
    redis = _redis_answers() if settings.REDIS_URL else None
    sweep = pulse is not None and not pulse.is_silent(now)
    return Health(
        status="down" if not database else "ok" if sweep and redis is not False else "degraded",
        database=database,
        redis=redis,
        sweep=sweep,
        last_sweep=pulse.at if pulse else None,
    )


def _redis_answers() -> bool:
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1
        ) as redis:
            return bool(redis.ping())
    except RedisError:
        return False
