"""Putting a whole install back as a backup has it."""

from datetime import datetime
from pathlib import Path

from django.apps.registry import Apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError, DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from msgspec import Struct

from games.files import replacing
from games.triggers import install_triggers
from league.backups import tables
from league.backups.file import Backup, Manifest, read_backup
from league.backups.leftovers import Credentials, credentials, put_leftovers_right
from league.backups.taking import back_up, holds_anything, make_folder
from league.config import environment
from league.config.database import make_private_file, prepare_database, setting_up
from league.projections.models import LeagueRow
from rules.core.errors import Conflict, Refused


class Restored(Struct, frozen=True, kw_only=True):
    taken_at: datetime
    leagues: list[str]
    failed: list[str]
    """Those that could not be paused, since their logs cannot be read."""
    tokens_revoked: int
    replaced: str | None
    """A backup of what the database held before."""
    key_in_use: bool
    """False if `COMMISH_SECRET_KEY` overrides the backup's key with another."""


def check_backup(path: Path) -> Manifest:
    """Read a backup through, and refuse unless this release can restore it."""
    with read_backup(path) as backup:
        _models_of(backup)
        return backup.manifest


def restore_backup(path: Path, *, overwrite: bool = False, revoke_tokens: bool = False) -> Restored:
    """Restore a backup from this release or an earlier one, made on either kind of database.

    The rows go in at once, with a note of the restore. `prepare_database` acts on that note, so
    no process can ever serve these leagues before they have recorded it.
    """
    with read_backup(path) as backup:
        manifest, models = backup.manifest, _models_of(backup)
        replaced, known = _make_way(overwrite)
        with setting_up():
            tables.drop_tables()
            MigrationExecutor(connection).migrate(_last_migrations(manifest))
            install_triggers()
            _write_key(backup.secret_key)
            try:
                with transaction.atomic():
                    tables.fill_tables(models, backup.tables())
                    revoked = put_leftovers_right(
                        models, manifest.taken_at, known, revoke_tokens=revoke_tokens
                    )
            except (DataError, IntegrityError, TypeError, ValidationError, ValueError) as error:
                kept = f" What was here before is in {replaced}." if replaced else ""
                raise backup.damaged(f"{error}. The database is now empty.{kept}") from error
    prepare_database()
    return Restored(
        taken_at=manifest.taken_at,
        leagues=manifest.leagues,
        failed=sorted(LeagueRow.objects.filter(paused="").values_list("league", flat=True)),
        tokens_revoked=revoked,
        replaced=replaced,
        key_in_use=environment.secret_key() == backup.secret_key,
    )


def _last_migrations(manifest: Manifest) -> list[tuple[str, str]]:
    """Django's own apps hold nothing of ours, and are set up afterwards."""
    return [(app, name) for app, name in manifest.migrations.items() if app in tables.APPS]


def _models_of(backup: Backup) -> Apps:
    """Return the models as they were when the backup was taken."""
    loader, last = MigrationLoader(None), _last_migrations(backup.manifest)
    if any(each not in loader.disk_migrations for each in last):
        problem = f"{backup.name} has tables that only a newer Commish knows."
        raise Refused("newer_backup", f"{problem} Upgrade Commish to restore it.")
    models = loader.project_state(last).apps
    wanted = {name: set(tables.columns_of(it)) for name, it in tables.models_in(models).items()}
    held = {name: set(contents.columns) for name, contents in backup.manifest.tables.items()}
    if not held or held != wanted:
        raise backup.damaged("Its tables are not those of the release that made it.")
    return models


def _make_way(overwrite: bool) -> tuple[str | None, Credentials | None]:
    """Refuse, or else keep a copy of what will be lost and return where it is."""
    try:
        _check_alone()
        if not connection.introspection.table_names():
            return None, None
        prepare_database()
        if not holds_anything():
            return None, None
        if not overwrite:
            problem = "This install has leagues or accounts, and a restore would replace them all."
            raise Conflict("not_empty", f"{problem} If you mean that, add --overwrite.")
        folder = settings.COMMISH_BACKUP_FOLDER
        make_folder(folder)
        copy = back_up(folder / f"before-restore-{timezone.now():%Y%m%dT%H%M%S.%fZ}.backup")
        return copy.file, credentials()
    except DatabaseError as error:
        problem = f"The database that is here cannot be read: {str(error).strip()}"
        advice = "If it is damaged, move it away or name an empty one, and restore into that."
        raise Refused("no_database", f"{problem}\n{advice}") from error


def _check_alone() -> None:
    """A server that went on running would write into the restored leagues from its memory."""
    make_private_file()
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT count(*) = 1 FROM pg_stat_activity"
                " WHERE datname = current_database() AND backend_type = 'client backend'"
            )
            (alone,) = cursor.fetchone()
        else:
            try:
                # SQLite leaves WAL mode only if no other connection has the file open.
                cursor.execute("PRAGMA journal_mode=DELETE")
                alone = True
            except DatabaseError as error:
                if "locked" not in str(error):
                    raise
                alone = False
    connection.close()
    if not alone:
        advice = "Stop `commish serve`, the workers and beat first."
        raise Conflict("database_in_use", f"Another program is using the database. {advice}")


def _write_key(key: str) -> None:
    with replacing(environment.secret_key_file()) as file:
        file.write(key.encode())
    environment.secret_key.cache_clear()
