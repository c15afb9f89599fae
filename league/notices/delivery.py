"""Emptying the outbox.

Each channel is a lane, and mail is one more. Lanes send side by side, one message at a time, so
a dead one holds up no other. Only the calling thread uses the database.
"""

import logging
from collections import deque
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from datetime import datetime, timedelta
from time import monotonic, sleep

from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from league.notices.attempt import Gone, Rejected, Throttled, Undelivered, Unreachable
from league.notices.mail import masked_address, send_email
from league.notices.models import Channel, Message
from league.notices.outbox import waiting
from league.notices.webhooks import send_webhook

BACKOFF = tuple(timedelta(minutes=each) for each in (1, 5, 15, 60, 120, 240, 480, 480))
"""The wait after each failure. At the next failure the message is given up."""

LEASE = timedelta(minutes=5)
"""Far longer than an attempt can take, so it runs out only if the sweep was killed."""

KEPT_FOR = timedelta(days=30)

_LANES_AT_ONCE = 16
_SWEEP_SECONDS = 20
"""After this long a sweep starts no more attempts, and leaves the rest to the next."""
_LONGEST_REST = timedelta(seconds=5)
"""A lane that must rest for longer between two messages is left to a later sweep."""

logger = logging.getLogger(__name__)


def deliver(messages: QuerySet[Message], now: datetime) -> int:
    """Send those of the waiting messages that are due, and return how many went."""
    # Lanes that have been failing go last, in case there are more than can send at once.
    failures = messages.values("channel").annotate(failures=Max("attempts"))
    lanes: deque[int | None] = deque(
        failures.order_by("failures", "channel").values_list("channel", flat=True)
    )
    sending: dict[Future[Undelivered | timedelta], Message] = {}
    rests: dict[int | None, timedelta] = {}
    sent, began = 0, monotonic()
    with ThreadPoolExecutor(_LANES_AT_ONCE, thread_name_prefix="notices") as threads:
        while True:
            while lanes and len(sending) < _LANES_AT_ONCE and monotonic() < began + _SWEEP_SECONDS:
                if message := claim(messages.filter(channel=lanes.popleft()), now):
                    rest = rests.pop(message.channel_id, timedelta())
                    sending[threads.submit(_attempt, message, rest)] = message
            if not sending:
                return sent
            for attempt in wait(sending, return_when=FIRST_COMPLETED).done:
                message, outcome = sending.pop(attempt), attempt.result()
                _record(message, outcome, now + timedelta(seconds=int(monotonic() - began)))
                if isinstance(outcome, timedelta):
                    sent += 1
                    rests[message.channel_id] = outcome
                if not isinstance(outcome, Unreachable):
                    lanes.append(message.channel_id)


def claim(lane: QuerySet[Message], now: datetime) -> Message | None:
    """Lease a lane's next message. A channel keeps its order; one email may overtake another."""
    # A lease is between live processes, so it goes by the real clock however old `now` is.
    ready = _unleased() & (Q(retry_at=None) | Q(retry_at__lte=now))
    in_line = lane.filter(ready | Q(channel__isnull=False)).select_related("channel")
    message = in_line.order_by("id").first()
    if message is None:
        return None
    # Two sweeps may both have read this row. The update matches for only one of them.
    row = waiting().filter(ready, pk=message.pk, attempts=message.attempts)
    if not row.update(leased_until=timezone.now() + LEASE, attempts=F("attempts") + 1):
        return None
    message.attempts += 1
    return message


def tidy(now: datetime) -> None:
    """Give up the messages that have waited too long, and forget the old ones."""
    for message in waiting().filter(_unleased(), expires_at__lte=now):
        _finish(message, f"It could not be sent in time. {message.problem}".strip())
    old = Message.objects.filter(expires_at__lt=now - KEPT_FOR)
    # Looking first spares SQLite's write lock at nearly every sweep.
    if old.exists():
        old.delete()


def _unleased() -> Q:
    return Q(leased_until=None) | Q(leased_until__lte=timezone.now())


def _attempt(message: Message, rest: timedelta) -> Undelivered | timedelta:
    """Rest, and send. Return why it did not go, or else the rest that the next must take."""
    if rest > _LONGEST_REST:
        return Throttled("It asked for a pause.", rest)
    sleep(rest.total_seconds())
    try:
        if message.channel:
            return send_webhook(message, message.channel)
        send_email(message)
    except Undelivered as failure:
        return failure
    except Exception:
        logger.exception("Message %s could not be sent.", message.pk)
        return Undelivered("Something went wrong. The server's log says what.")
    return timedelta()


def _record(message: Message, outcome: Undelivered | timedelta, now: datetime) -> None:
    match outcome:
        case timedelta():
            _finish(message)
        case Gone():
            Channel.objects.filter(pk__in=[message.channel_id]).update(stopped=outcome.problem)
            for each in waiting().filter(channel=message.channel_id):
                _finish(each, outcome.problem)
        case Throttled():
            # Being asked to wait is no failure, and must not use up the message's tries.
            waiting().filter(pk=message.pk).update(attempts=message.attempts - 1)
            _put_off(message, outcome.problem, now + outcome.wait)
        case _ if isinstance(outcome, Rejected) or message.attempts > len(BACKOFF):
            _finish(message, outcome.problem)
        case _:
            _put_off(message, outcome.problem, now + BACKOFF[message.attempts - 1])


def _put_off(message: Message, problem: str, until: datetime) -> None:
    waiting().filter(pk=message.pk).update(problem=problem, retry_at=until, leased_until=None)


def _finish(message: Message, problem: str = "") -> None:
    if problem:
        logger.warning("Message %s was given up. %s", message.pk, problem)
    waiting().filter(pk=message.pk).update(
        status=Message.Status.FAILED if problem else Message.Status.SENT,
        problem=problem,
        body="",
        address=masked_address(message.address),
        retry_at=None,
        leased_until=None,
    )
