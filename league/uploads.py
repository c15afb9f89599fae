"""Uploads that wait between a preview and its confirmation, so that nobody sends a file twice."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import models, transaction

from league.access.models import Account
from league.importers.upload import Upload

KEPT_FOR = timedelta(hours=2)
MOST_BATCHES = 6
"""For one account. Its oldest make room."""


class HeldUpload(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    batch = models.CharField(max_length=32, db_index=True)
    name = models.TextField()
    content = models.BinaryField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.name


@transaction.atomic
def hold(account: Account, uploads: Sequence[Upload], *, now: datetime) -> str:
    """Keep files for a while, and return the key that their owner fetches them by."""
    own = HeldUpload.objects.filter(account=account)
    newest_first = list(dict.fromkeys(own.order_by("-pk").values_list("batch", flat=True)))
    own.filter(batch__in=newest_first[MOST_BATCHES - 1 :]).delete()
    batch, expires_at = secrets.token_hex(16), now + KEPT_FOR
    HeldUpload.objects.bulk_create(
        HeldUpload(
            account=account, batch=batch, name=it.name, content=it.content, expires_at=expires_at
        )
        for it in uploads
    )
    return batch


def held(account: Account, batch: str, *, now: datetime) -> list[Upload]:
    """Return the files, or none if they have expired or are someone else's."""
    if not (batch.isascii() and batch.isalnum()):
        return []
    rows = HeldUpload.objects.filter(account=account, batch=batch, expires_at__gt=now)
    return [Upload(row.name, bytes(row.content)) for row in rows.order_by("pk")]


def release(account: Account) -> None:
    """Forget an account's files once they are used, for they may hold hidden ratings."""
    HeldUpload.objects.filter(account=account).delete()


def forget_expired(now: datetime) -> None:
    HeldUpload.objects.filter(expires_at__lte=now).delete()
