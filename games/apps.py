from django.apps import AppConfig
from django.db.models.signals import post_migrate

from games.triggers import install_triggers


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Not a migration: one that remakes a SQLite table would silently drop its triggers.
        post_migrate.connect(install_triggers, sender=self)
        post_migrate.connect(_make_signing_key, sender=self)


def _make_signing_key(**_: object) -> None:
    """Made on first use instead, it could be shown to someone and then rolled back."""
    from games.notary import signing_key

    signing_key()
