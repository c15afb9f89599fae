"""One HTTP POST, to an address that the guard has checked.

`http.client` follows no redirect and reads no proxy from the environment, and it can be handed
a socket, so the name is never looked up a second time.
"""

import socket
import ssl
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPS_PORT, HTTPConnection, HTTPMessage
from threading import Event, Timer
from time import monotonic
from typing import NamedTuple

from league.notices.guard import Target


class Answer(NamedTuple):
    """The body is never read, so a webhook cannot be used to fetch a page."""

    status: int
    headers: HTTPMessage


def post(target: Target, body: bytes, headers: Mapping[str, str], *, seconds: float) -> Answer:
    """Raises `OSError`, which is a `TimeoutError` after `seconds` in all, or `HTTPException`."""
    began = monotonic()
    with ExitStack() as stack:
        line = stack.enter_context(_connect(target, seconds / 2))
        line.settimeout(seconds)
        stack.enter_context(_cut_off(line, seconds - (monotonic() - began)))
        connection = stack.enter_context(closing(HTTPConnection(target.host, target.port)))
        if target.secure:
            line = ssl.create_default_context().wrap_socket(line, server_hostname=target.host)
            connection.default_port = HTTPS_PORT
        connection.sock = line
        path = f"{target.path}?{target.query}" if target.query else target.path
        connection.request("POST", path, body, headers)
        with connection.getresponse() as response:
            return Answer(response.status, response.headers)


def _connect(target: Target, seconds: float) -> socket.socket:
    """Try the first address, then the last, which is of the other IP version if there are both."""
    first, last = target.addresses[0], target.addresses[-1]
    if first != last:
        seconds /= 2
        with suppress(OSError):
            return socket.create_connection((first, target.port), seconds)
    return socket.create_connection((last, target.port), seconds)


@contextmanager
def _cut_off(line: socket.socket, seconds: float) -> Iterator[None]:
    """Hang up after so long. A socket's own timeout starts again with each byte that arrives."""
    late = Event()

    def hang_up() -> None:
        late.set()
        with suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    # TLS takes the socket's descriptor over, so the timer needs one of its own.
    with line.dup() as twin:
        timer = Timer(seconds, hang_up)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            if late.is_set():
                raise TimeoutError("timed out")
