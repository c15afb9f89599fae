"""Sending one message to a channel, and reading what its answer means."""

from contextlib import suppress
from datetime import timedelta
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from ssl import SSLError

from django.conf import settings
from django.utils import timezone
from django.utils.encoding import iri_to_uri

from league.notices import transport
from league.notices.attempt import TIME_LIMIT, Gone, Rejected, Throttled, Unreachable
from league.notices.encryption import KEY_CHANGED, decrypted
from league.notices.guard import BadAddress, UnknownHost, checked_target
from league.notices.models import Channel, Message
from league.notices.services import SERVICES, Service, signature_headers
from league.release import VERSION

_SHORTEST_WAIT = timedelta(seconds=1)
_LONGEST_WAIT = timedelta(days=1)


def send_webhook(message: Message, channel: Channel) -> timedelta:
    """Post a message and return how long the next must wait, or raise `Undelivered`."""
    url, secret = decrypted(channel.encrypted_url), decrypted(channel.encrypted_secret)
    if url is None or secret is None:
        raise Unreachable(KEY_CHANGED)
    service, body = SERVICES[channel.service], message.body.encode()
    agent = service.agent.format(url=iri_to_uri(settings.COMMISH_URL), version=VERSION)
    headers = {"Content-Type": "application/json", "User-Agent": agent}
    if service.signed:
        timestamp = int(timezone.now().timestamp())
        headers |= signature_headers(secret, f"msg_{message.uid.hex}", timestamp, body)
    try:
        target = checked_target(url, allow_private=settings.COMMISH_PRIVATE_WEBHOOKS)
        answer = transport.post(service.aim(target), body, headers, seconds=TIME_LIMIT)
    except UnknownHost as error:
        raise Unreachable(str(error)) from error
    except BadAddress as error:
        raise Rejected(str(error)) from error
    except TimeoutError as error:
        raise Unreachable(f"It did not answer within {TIME_LIMIT} seconds.") from error
    except SSLError as error:
        raise Unreachable("No secure connection could be made. Check its certificate.") from error
    except (OSError, HTTPException) as error:
        raise Unreachable("It cannot be reached, or it hung up without an answer.") from error
    _check_answer(answer, service)
    # Discord says when a webhook has used up its share, and counts each 429 against the server.
    is_spent = answer.headers["X-RateLimit-Remaining"] == "0"
    wait = _wait(answer.headers.get("X-RateLimit-Reset-After", "")) if is_spent else None
    return wait or timedelta(seconds=service.gap)


def _check_answer(answer: transport.Answer, service: Service) -> None:
    status = answer.status
    if 200 <= status < 300:
        return
    if status in service.gone:
        raise Gone(f"It answered {status}: the webhook no longer exists, or may not post.")
    if status in service.rejected:
        raise Rejected(f"It answered {status}: it does not take this message.")
    if status in (429, 503) and (wait := _wait(answer.headers.get("Retry-After", ""))):
        raise Throttled(f"It answered {status} and asked for a pause.", wait)
    if 300 <= status < 400:
        raise Unreachable(f"It answered {status}. Redirects are not followed: add the new address.")
    raise Unreachable(f"It answered {status}.")


def _wait(retry_after: str) -> timedelta | None:
    """Read `Retry-After`, which holds either seconds or a date."""
    wait = None
    with suppress(ValueError, OverflowError):
        wait = timedelta(seconds=float(retry_after))
    with suppress(ValueError, OverflowError, TypeError):
        wait = parsedate_to_datetime(retry_after) - timezone.now()
    return None if wait is None else min(max(wait, _SHORTEST_WAIT), _LONGEST_WAIT)
