import gc

from django.apps import AppConfig
from django.db.models.signals import post_migrate

from games.triggers import install_triggers

_YOUNG_OBJECTS = 20_000
"""A week makes many thousands of objects, and next to no cycles. With Python's own threshold, an
eighth of its time went on looking for them."""


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        gc.set_threshold(_YOUNG_OBJECTS)
        # Not a migration: one that remakes a SQLite table would silently drop its triggers.
        post_migrate.connect(install_triggers, sender=self)
        post_migrate.connect(_make_signing_key, sender=self)


def _make_signing_key(**_: object) -> None:
    """Made on first use instead, it could be shown to someone and then rolled back."""
    from games.notary import signing_key

    signing_key()
