"""Setting a database up on first use, and bringing it up to date after an upgrade."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from league.config.environment import home
from rules.core.errors import Refused

_ADVISORY_LOCK = 0x636F6D6D


def prepare_database() -> None:
    """Apply any migrations that are due. Of several processes that start at once, one does."""
    with _alone():
        executor = MigrationExecutor(connection)
        loader = executor.loader
        if any(key not in loader.disk_migrations for key in loader.applied_migrations):
            raise Refused("newer_database", "A newer Commish has used this database. Upgrade.")
        if executor.migration_plan(loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home() / "setup.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
