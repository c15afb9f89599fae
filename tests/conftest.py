import gc

import pytest
from django.db import connection

from tests.league.world import Commish, found


def pytest_configure():
    # At Python's usual threshold, a fifth of the suite's time goes to looking for garbage.
    gc.set_threshold(50_000)


@pytest.fixture
def commish(db, capsys):
    """Runs commands in this process, on the test database."""
    return Commish(capsys)


@pytest.fixture
def harbour(db):
    """The operator of `harbour`: a public, seeded league of four clubs, in its first week."""
    return found()


@pytest.fixture
def committing_db(transactional_db):
    """A database whose transactions really commit, for tests with threads."""
    yield
    # The triggers would stop the flush after the test, which then puts them back.
    on_table = " ON games_block" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for verb in ("update", "delete", "truncate"):
            cursor.execute(f"DROP TRIGGER IF EXISTS games_block_no_{verb}{on_table}")
