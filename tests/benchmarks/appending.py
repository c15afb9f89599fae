"""Storing hockey games, against the `eventsourcing` library in its default set-up.

Each side is handed finished event objects, and makes one durable commit for each game.
"""

import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from uuid import uuid4

import msgspec
from django.db import connection, transaction
from django.db.models import F, Sum
from eventsourcing.application import Application
from eventsourcing.domain import DomainEvent

from games import log
from games.models import Block
from games.play import game_codec, play
from rules.core.codec import digest
from tests.benchmarks.engines import exhibition
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import interleaved, storage_seconds

GAMES_A_ROUND = 8
ROUNDS = 11
DURABLE = (2,)
"""What SQLite says of `synchronous=FULL`."""


class Results(NamedTuple):
    times_as_fast: list[float]
    share_of_disk: float


def played(games):
    meeting = exhibition("hockey")
    keys = (digest(b"bench", b"%d" % number) for number in range(games))
    return [[meeting.opening, *play(meeting.opening, key, meeting.charts)] for key in keys]


@cache
def their_class(name):
    """The library stores a class's module with every event, so that is given a short name."""
    return type(DomainEvent)(name, (DomainEvent,), {"__module__": "hockey"})


def as_theirs(game):
    stream, now = uuid4(), datetime.now(UTC)
    for version, event in enumerate(game, start=1):
        values = msgspec.to_builtins(event, str_keys=True)
        del values["type"]
        theirs = their_class(type(event).__name__)(stream, version, now)
        # It stores the same fields as we do, with those at their defaults left out.
        vars(theirs).update(values)
        yield theirs


def sqlite_bytes(path):
    """Every page that is in use, whether by a table or by an index."""
    with closing(sqlite3.connect(path)) as database:
        pages, free, size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


def answer(query, *params):
    with connection.cursor() as cursor:
        cursor.execute(query, params)
        return cursor.fetchone()


def postgresql_bytes(table):
    return answer("SELECT pg_total_relation_size(%s)", table)[0]


def our_bytes():
    if connection.vendor == "sqlite":
        return sqlite_bytes(connection.settings_dict["NAME"])
    return postgresql_bytes(Block._meta.db_table)


@contextmanager
def their_store():
    """Give the library's application, and a function that says how much disk it has."""
    if connection.vendor == "sqlite":
        with TemporaryDirectory() as folder:
            path = Path(folder) / "theirs.sqlite3"
            env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
            with closing(Application(env)) as application:
                with application.recorder.datastore.transaction(commit=False) as cursor:
                    cursor.execute("PRAGMA synchronous")
                    assert tuple(cursor.fetchone()) == answer("PRAGMA synchronous") == DURABLE
                yield application, lambda: sqlite_bytes(path)
        return
    connection.ensure_connection()
    server = connection.connection.info
    env = {
        f"POSTGRES_{name.upper()}": str(getattr(server, name) or "none")
        for name in ("dbname", "host", "port", "user", "password")
    }
    with closing(
        Application(env | {"PERSISTENCE_MODULE": "eventsourcing.postgres"})
    ) as application:
        yield application, lambda: postgresql_bytes(application.recorder.events_table_name)


def store_ours(games):
    for stream, events in games:
        codec = game_codec(events[0].rulebook, events[0].revision)
        with transaction.atomic():
            appender = log.Appender("hockey")
            appender.add_events(log.Tip.empty(stream), events, codec)
            appender.save()


def store_theirs(application, games):
    for events in games:
        application.save(*events)


@cache
def results(tiny):
    size, rounds = (1, 1) if tiny else (GAMES_A_ROUND, ROUNDS)
    games = played(size * (rounds + 1))
    batches = [range(start, start + size) for start in range(0, len(games), size)]
    our_batches, their_batches = iter(batches), iter(batches)
    with their_store() as (application, their_bytes):

        def ours():
            batch = [(f"hockey.1.{number}", games[number]) for number in next(our_batches)]
            return storage_seconds(store_ours, batch)

        def theirs():
            batch = [list(as_theirs(games[number])) for number in next(their_batches)]
            return storage_seconds(store_theirs, application, batch)

        we_had, they_had = our_bytes(), their_bytes()
        ratios = interleaved(theirs, ours, rounds)
        stored = Block.objects.aggregate(events=Sum(F("last") - F("first") + 1))["events"]
        assert stored == application.recorder.max_notification_id() == sum(map(len, games))
        return Results(ratios, (our_bytes() - we_had) / (their_bytes() - they_had))


@figure("Times as fast as eventsourcing at storing hockey games", at_least=10, database=True)
def append(tiny):
    return results(tiny).times_as_fast


@figure("Disk for each event, with indexes, over eventsourcing's", at_most=0.1, database=True)
def bytes(tiny):  # noqa: A001
    return [results(tiny).share_of_disk]
