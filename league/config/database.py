"""Setting a database up on first use, and bringing it up to date after an upgrade."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep

from django import db
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from league.config.environment import home
from league.config.trouble import AWAY, trouble_behind
from league.upgrades import catch_up, newer_database

_ADVISORY_LOCK = 0x636F6D6D
_PATIENCE_SECONDS = 60


def prepare_database() -> None:
    """Apply any migrations that are due. Of several processes that start at once, one does."""
    with setting_up():
        executor = MigrationExecutor(connection)
        loader = executor.loader
        if any(key not in loader.disk_migrations for key in loader.applied_migrations):
            raise newer_database()
        if executor.migration_plan(loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        catch_up(dict(loader.graph.leaf_nodes()))


def prepare_when_up(tell: Callable[[str], object]) -> None:
    """As `prepare_database`, for a service that may start while its database is restarting."""
    give_up, has_told = monotonic() + _PATIENCE_SECONDS, False
    while True:
        try:
            return prepare_database()
        except db.Error as error:
            if trouble_behind(error) != AWAY or monotonic() > give_up:
                raise
            if not has_told:
                cause = " ".join(str(error).split())
                tell(f"Waiting up to {_PATIENCE_SECONDS} seconds for the database: {cause}")
                has_told = True
        connection.close()
        sleep(1)


def make_private_file() -> None:
    """SQLite would let every user of the machine read a new database, and so its secrets."""
    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    name = str(connection.settings_dict["NAME"])
    if connection.vendor == "sqlite" and not name.startswith((":memory:", "file:")):
        # Opening a database that exists would drop this process's locks on it. If the file
        # cannot be made, connecting says why.
        with suppress(OSError):
            Path(name).touch(mode=0o600, exist_ok=False)


@contextmanager
def setting_up() -> Iterator[None]:
    """Keep every other process from starting, until the block ends."""
    if connection.vendor == "sqlite":
        make_private_file()
        with FileLock(home() / "setup.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
