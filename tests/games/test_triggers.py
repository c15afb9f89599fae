import pytest
from django.db import IntegrityError, connection, transaction

from games import log
from games.triggers import install_triggers
from tests.games.damage import drop_triggers

COLUMNS = 'id, league, stream, "first", "last", start, head'
COPY = f"INTO games_block ({COLUMNS}, lines) SELECT {COLUMNS}, head FROM games_block"

STATEMENTS = [
    (None, "UPDATE games_block SET lines = head"),
    (None, "DELETE FROM games_block"),
    (None, f"INSERT {COPY} WHERE true ON CONFLICT (id) DO UPDATE SET lines = excluded.lines"),
    ("sqlite", f"INSERT OR REPLACE {COPY}"),
    ("postgresql", "TRUNCATE games_block"),
]


@pytest.mark.django_db
@pytest.mark.parametrize(("vendor", "statement"), STATEMENTS)
def test_the_database_refuses_to_change_the_log(vendor, statement):
    if vendor not in (None, connection.vendor):
        pytest.skip(f"Only {vendor} has this statement.")
    appender = log.Appender("cup")
    appender.add_lines(log.Tip.empty("cup"), [b"kept"])
    appender.save()

    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)

    assert list(log.read("cup")) == [b"kept"]


@pytest.mark.django_db
def test_triggers_that_were_dropped_are_put_back():
    drop_triggers()
    appender = log.Appender("cup")
    appender.add_lines(log.Tip.empty("cup"), [b"kept"])
    appender.save()

    install_triggers()

    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute("DELETE FROM games_block")
