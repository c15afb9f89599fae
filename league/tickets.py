"""Doing what a form asks only once, however often its button is pressed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import models, transaction

_KEPT_FOR = timedelta(days=1)


class Ticket(models.Model):
    """A form that has been acted on."""

    id = models.CharField(primary_key=True, max_length=64)
    """A hash of what was sent, which includes a random value from the form's page."""
    onward = models.TextField(blank=True)
    """The page that it led to. Blank until the work is done."""
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.id


@contextmanager
def ticket_for(key: str, now: datetime) -> Iterator[Ticket]:
    """Hold a ticket for one transaction. A second request waits here, and then finds it used."""
    Ticket.objects.filter(expires_at__lte=now).delete()
    with transaction.atomic():
        ticket, _ = Ticket.objects.get_or_create(id=key, defaults={"expires_at": now + _KEPT_FOR})
        yield ticket
        ticket.save()
