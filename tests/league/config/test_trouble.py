"""A full disk or a lost database is told in words, and a bug still gets its traceback."""

import errno
import logging
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import psycopg
import pytest
from django import db
from django.db.utils import DatabaseErrorWrapper
from django.test import Client

from league.config import trouble
from league.config.trouble import Brief, trouble_behind


def as_django_raises(driver, act):
    with pytest.raises(db.Error) as caught, DatabaseErrorWrapper(SimpleNamespace(Database=driver)):
        act()
    return caught.value


def from_sqlite(path, script):
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        return as_django_raises(sqlite3, lambda: connection.executescript(script))


def full_database():
    script = "PRAGMA max_page_count=2; CREATE TABLE t(x); INSERT INTO t VALUES (zeroblob(99999))"
    return from_sqlite(":memory:", script)


@contextmanager
def every_query_raising(error):
    def refuse(*arguments):
        raise error

    with db.connection.execute_wrapper(refuse):
        yield


def test_sqlites_troubles_are_told_from_mistakes(tmp_path):
    (tmp_path / "text").write_text("This is no database." * 50)
    with closing(sqlite3.connect(tmp_path / "busy")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        busy = from_sqlite(tmp_path / "busy", "BEGIN IMMEDIATE")

    assert trouble_behind(busy) == trouble.BUSY
    assert trouble_behind(full_database()) == trouble.FULL
    assert trouble_behind(from_sqlite(tmp_path / "text", "CREATE TABLE t(x)")) == trouble.DAMAGED
    assert trouble_behind(from_sqlite(":memory:", "SELECT * FROM nowhere")) is None


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (psycopg.OperationalError, trouble.AWAY),
        (psycopg.errors.AdminShutdown, trouble.AWAY),
        (psycopg.errors.DiskFull, trouble.FULL),
        (psycopg.errors.TooManyConnections, trouble.BUSY),
        (psycopg.errors.DeadlockDetected, trouble.BUSY),
        (psycopg.errors.ReadOnlySqlTransaction, trouble.UNWRITABLE),
        (psycopg.errors.ProgramLimitExceeded, None),
        (psycopg.errors.UniqueViolation, None),
    ],
)
def test_postgresqls_troubles_are_told_from_mistakes(kind, words):
    def fail():
        raise kind

    assert trouble_behind(as_django_raises(psycopg, fail)) == words


def test_the_api_and_the_pages_answer_503_and_say_why(harbour):
    client = Client(raise_request_exception=False)
    with every_query_raising(full_database()):
        api, page = client.get("/api/v1/leagues/harbour/"), client.get("/")
    with every_query_raising(from_sqlite(":memory:", "SELECT * FROM nowhere")):
        bug = client.get("/api/v1/leagues/harbour/")

    assert (api.status_code, page.status_code, bug.status_code) == (503, 503, 500)
    assert (api.json()["code"], api["Retry-After"]) == ("unavailable", "5")
    assert api.json()["detail"] == "The disk is full. Try again in a moment."
    assert "The disk is full." in page.text


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "The disk is full. Make room"),
        (full_database(), "that the disk has room"),
    ],
)
def test_a_command_says_that_the_disk_is_full(commish, error, advice):
    with every_query_raising(error):
        refusal = commish.json("leagues", status=2)

    assert advice in refusal["detail"]


def test_the_log_keeps_the_traceback_of_a_bug_alone():
    def logged(error):
        record = logging.makeLogRecord(
            {"msg": "Job %s failed.", "args": (7,), "exc_info": (type(error), error, None)}
        )
        Brief().filter(record)
        return logging.Formatter().format(record)

    assert logged(full_database()) == "Job 7 failed. [The disk is full. database or disk is full]"
    assert logged(KeyError("club")) == "Job 7 failed.\nKeyError: 'club'"
