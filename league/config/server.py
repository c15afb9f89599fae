"""The web server."""

import multiprocessing
import os
import signal
import socket
from threading import Thread
from typing import Any

from django.conf import settings
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from league.config.environment import LOOPBACK, POOL_SIZE
from rules.core.errors import Refused

_STOP_SECONDS = 10


def check_free(host: str, port: int) -> None:
    """Granian would share a port with another server, and each would get half the requests."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        problem = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise Refused("cannot_listen", f"{problem} Try another --port.") from error


def address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def keep_private(host: str, port: int) -> bool:
    """Return whether the server is for this machine alone. If so, make its links lead to it."""
    if os.environ.get("COMMISH_URL", "").strip() or host not in LOOPBACK:
        return False
    # This process composes notices, and the web workers read the variable when they start.
    settings.COMMISH_URL = os.environ["COMMISH_URL"] = address(host, port)
    return True


def serve_until_stopped(host: str, port: int, workers: int) -> None:
    """Serve until Ctrl+C or SIGTERM. Requests under way get a few seconds to finish."""
    # A spawned process loads its own settings, and shares no connection with this one.
    multiprocessing.set_start_method("spawn", force=True)
    Granian(
        "league.config.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=POOL_SIZE,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=_STOP_SECONDS,
        # Its warnings are advice on tuning, which would only worry a commissioner.
        log_level=LogLevels.error,
    ).serve(target_loader=_load_in_worker, wrap_loader=False)


def _load_in_worker() -> Any:
    _leave_ctrl_c_to_parent()
    from league.config.wsgi import application

    Thread(target=_stop_with_parent, daemon=True).start()
    return application


def _leave_ctrl_c_to_parent() -> None:
    """The parent passes it on as SIGTERM. Sent both at once, a worker might hang until killed.

    Another thread may then take the two signals, and the main one, which handles them, sleeps on.
    Granian would replace a handler, so this is a mask, which later threads inherit.
    """
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would hold the port, and keep no deadlines."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
