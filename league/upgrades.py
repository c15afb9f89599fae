"""What is left to do once the tables are up to date, after an upgrade or a restore."""

import logging
from collections.abc import Callable
from functools import partial

from django.db import InterfaceError, OperationalError, transaction

from league import hosting, release
from league.commands.rollbacks import record_rollback
from league.installation import Installation
from league.projections.refill import refill
from league.projections.snapshots import state_shape
from rules.core.errors import Refused

logger = logging.getLogger(__name__)


def newer_database() -> Refused:
    return Refused("newer_database", "A newer Commish has used this database. Upgrade.")


def catch_up(migrations: dict[str, str]) -> None:
    """Remake what another release derived from the logs, and record a restore.

    It needs the set-up lock. If it is cut short, the next start does it again.
    """
    now = Installation(id=1, release=release.VERSION, migrations=migrations, shape=state_shape())
    before = Installation.objects.first()
    if before is None:
        now.save()
        return
    if release.is_later(before.release):
        raise newer_database()
    upgraded = _made_by(before) != _made_by(now)
    if upgraded:
        _for_each_league(refill, "The tables of %s could not be made again. See: commish rebuild")
    if upgraded or before.rolled_back_to:
        with transaction.atomic():
            if before.rolled_back_to:
                record = partial(record_rollback, to=before.rolled_back_to)
                _for_each_league(record, "%s could not record that it was rolled back.")
            now.save()


def _made_by(installation: Installation) -> tuple[object, ...]:
    return installation.release, installation.migrations, installation.shape


def _for_each_league(work: Callable[[str], None], failure: str) -> None:
    """A league that is damaged, or whose sport is not installed, must not keep the others down."""
    for slug in hosting.hosted_leagues():
        try:
            with transaction.atomic():
                hosting.lock(slug)
                work(slug)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception(failure, slug)
