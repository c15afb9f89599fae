"""Taking a backup, once or on a schedule."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import FileLock, Timeout
from msgspec import Struct

from league import hosting, release
from league.access.models import Account
from league.backups.file import FORMAT, VERSION, Manifest, write_backup
from league.backups.tables import one_moment, read_tables
from league.installation import Installation
from rules.core.errors import Refused

_DATED = "commish-%Y%m%dT%H%M%SZ.backup"


class BackedUp(Struct, frozen=True, kw_only=True):
    file: str
    taken_at: datetime
    leagues: list[str]
    bytes: int
    removed: list[str] = []
    """The older backups that made way for it."""


def holds_anything() -> bool:
    return bool(hosting.hosted_leagues()) or Account.objects.exists()


def back_up(path: Path) -> BackedUp:
    """Copy the whole install as it stands at one moment, while it goes on running."""
    with one_moment():
        if not holds_anything():
            # Run by a timer with the wrong settings, it would push the real backups out.
            problem = "There are no leagues or accounts here. Check DATABASE_URL and COMMISH_HOME."
            raise Refused("nothing_to_back_up", problem)
        about = Manifest(
            format=FORMAT,
            version=VERSION,
            release=release.VERSION,
            taken_at=timezone.now(),
            migrations=Installation.objects.get().migrations,
            leagues=hosting.hosted_leagues(),
        )
        write_backup(path, about, str(settings.SECRET_KEY), read_tables())
    size = path.stat().st_size
    return BackedUp(file=str(path), taken_at=about.taken_at, leagues=about.leagues, bytes=size)


def back_up_into(folder: Path, *, keep: int, now: datetime) -> BackedUp:
    """Add a dated backup to a folder. Only once it is safe do the oldest go."""
    with _lock_on(folder):
        return _add(folder, keep, now)


def back_up_if_due(now: datetime) -> BackedUp | None:
    """Keep the schedule in the settings. The folder says when the last backup was taken."""
    hours, folder = settings.COMMISH_BACKUP_HOURS, settings.COMMISH_BACKUP_FOLDER
    if hours and holds_anything():
        with suppress(Timeout), _lock_on(folder).acquire(blocking=False):
            if not any(now - timedelta(hours=hours) < at <= now for at in _dated(folder)):
                return _add(folder, settings.COMMISH_BACKUPS_KEPT, now)
    return None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / ".lock").touch()
    except OSError as error:
        raise Refused("unwritable_file", f"Cannot write in {folder}: {error.strerror}.") from error


def _lock_on(folder: Path) -> FileLock:
    make_folder(folder)
    return FileLock(folder / ".lock")


def _add(folder: Path, keep: int, now: datetime) -> BackedUp:
    for draft in folder.glob(".commish-*"):
        # A backup that was killed left it. A fresh one may be another command's.
        with suppress(OSError):
            if now.timestamp() - draft.stat().st_mtime > timedelta(days=1).total_seconds():
                draft.unlink()
    path = folder / now.astimezone(UTC).strftime(_DATED)
    made = back_up(path)
    others = [each for _, each in sorted(_dated(folder).items(), reverse=True) if each != path]
    for old in others[keep - 1 :]:
        old.unlink()
        made.removed.append(str(old))
    return made


def _dated(folder: Path) -> dict[datetime, Path]:
    """Any file with another name is somebody's own, and is left alone."""
    found = {}
    for path in folder.iterdir():
        with suppress(ValueError):
            found[datetime.strptime(path.name, _DATED).replace(tzinfo=UTC)] = path
    return found
