"""Deleting a league's history: all of it, or none."""

from django.db import transaction

from games.models import Block, Erasure, VaultItem


@transaction.atomic
def erase(league: str) -> None:
    """Delete a league's stream, its games and its vault. Its writers must be locked out."""
    # The triggers look for this row. No other transaction ever sees it.
    leave = Erasure.objects.create(league=league)
    Block.objects.filter(league=league).delete()
    VaultItem.objects.filter(league=league).delete()
    leave.delete()
