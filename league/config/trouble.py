"""Trouble with the machine, such as a full disk or a lost database, as against a bug.

Callers are told to try again, and the log gives its cause with no traceback.
"""

import errno
import logging
import sqlite3
import sys

from django import db

AWAY = "The database cannot be reached."
BUSY = "The database is too busy."
DAMAGED = "The database is damaged, and must be restored from a backup."
FULL = "The disk is full."
UNWRITABLE = "The database's files cannot be read or written. The disk may be full."

_OF_SQLITE = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_PROTOCOL: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: UNWRITABLE,
    sqlite3.SQLITE_READONLY: UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_PRIMARY_CODE = 0xFF
_OF_POSTGRESQL = {
    "08": AWAY,
    "25006": UNWRITABLE,
    "40001": BUSY,
    "40P01": BUSY,
    "53100": FULL,
    "53": BUSY,
    "55P03": BUSY,
    "57014": BUSY,
    "57": AWAY,
    "58": UNWRITABLE,
}
"""By SQLSTATE or its class. The first that fits counts."""
_NO_REDIS = "Redis cannot be reached."
_OF_WORKERS = {
    ("redis", "ConnectionError"): _NO_REDIS,
    ("redis", "TimeoutError"): _NO_REDIS,
    ("redis", "OutOfMemoryError"): "Redis is full.",
    ("kombu.exceptions", "OperationalError"): _NO_REDIS,
    ("billiard.exceptions", "WorkerLostError"): "A worker's process was killed.",
}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def trouble_behind(error: BaseException | None) -> str | None:
    """Return a sentence that anyone may read, or None if the error is no such trouble."""
    if isinstance(error, OSError):
        return FULL if error.errno in _NO_ROOM else None
    if not isinstance(error, db.Error):
        return None
    cause = error.__cause__
    if isinstance(cause, sqlite3.Error):
        return _OF_SQLITE.get(getattr(cause, "sqlite_errorcode", 0) & _PRIMARY_CODE)
    if state := getattr(cause, "sqlstate", None):
        known = (words for start, words in _OF_POSTGRESQL.items() if state.startswith(start))
        return next(known, AWAY if _ends_session(cause) else None)
    # No server answered, so there is no code.
    return AWAY if isinstance(error, db.OperationalError | db.InterfaceError) else None


def _ends_session(error: object) -> bool:
    severity = getattr(getattr(error, "diag", None), "severity_nonlocalized", None)
    return severity in ("FATAL", "PANIC")


class Brief(logging.Filter):
    """Puts the cause of trouble in place of its traceback, which would come every few seconds."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = _unwrapped(record.exc_info[1]) if record.exc_info else None
        if words := trouble_behind(error) or _with_workers(error):
            # Beat puts its stack in the message, after the first line.
            said, cause = record.getMessage().partition("\n")[0], " ".join(str(error).split())
            record.msg, record.args = f"{said} [{words} {cause}]", ()
            record.exc_info = record.exc_text = None
        return True


def _unwrapped(error: BaseException | None) -> BaseException | None:
    """Beat and Celery's pool each wrap the error that they met."""
    if error and type(error).__name__ == "SchedulingError":
        return error.__context__
    return getattr(error, "exc", error)


def _with_workers(error: BaseException | None) -> str | None:
    for (module, name), words in _OF_WORKERS.items():
        # A process that never imported the module cannot have its errors, and need not load it.
        if isinstance(error, getattr(sys.modules.get(module), name, ())):
            return words
    return None
