"""How many requests each network address may make in a minute.

The count is in the cache, so refusing costs no query. With Redis all processes share it.
"""

from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Address, ip_network
from time import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

_WRONG_SECRET = 60
"""An unknown token or a dead link counts as so many requests."""
_SLOW_SECOND = 200
"""And so does each second of the processor's time in a slow read."""
_SLOW_SECONDS = 0.1
_MINUTE = 60


def client_of(request: HttpRequest) -> str:
    """Return the network address that a request came from, past any proxies that are trusted."""
    address = BaseThrottle().get_ident(Request(request)) or ""
    if ":" in address:
        with suppress(ValueError):
            # One household has a whole /64 to choose from.
            mapped = IPv6Address(address).ipv4_mapped
            return str(mapped or ip_network((address, 64), strict=False))
    return address


def count_request(request: HttpRequest) -> int | None:
    """If it is one too many, return the seconds until the address's next minute."""
    if _spend(request, 1) > settings.COMMISH_REQUESTS_A_MINUTE:
        return _MINUTE - int(time()) % _MINUTE
    return None


def count_wrong_secret(request: HttpRequest) -> None:
    """The request itself has been counted already."""
    _spend(request, _WRONG_SECRET - 1)


def count_reading(request: HttpRequest, seconds: float) -> None:
    if seconds >= _SLOW_SECONDS:
        _spend(request, round(seconds * _SLOW_SECOND))


def _spend(request: HttpRequest, requests: int) -> int:
    key = f"pace:{int(time()) // _MINUTE}:{sha256(client_of(request).encode()).hexdigest()}"
    if cache.add(key, requests, timeout=2 * _MINUTE):
        return requests
    try:
        return cache.incr(key, requests)
    except ValueError:
        # The cache was emptied in between.
        return requests
