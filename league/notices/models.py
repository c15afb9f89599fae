"""Where notices go, and those that are on their way. None of this is in a league's log."""

from uuid import uuid4

from django.db import models

from league.access.models import Membership, Token
from league.hosting import HostedLeague


class Cursor(models.Model):
    """How much of a league's log has been turned into notices."""

    league = models.OneToOneField(HostedLeague, models.CASCADE, primary_key=True, related_name="+")
    seq = models.PositiveIntegerField(default=0)
    """The last event that was read."""
    weeks_seq = models.PositiveIntegerField(default=0)
    """The last event of the last week that was reported. It trails `seq`."""
    weeks_waiting = models.BooleanField(default=False)
    """Whether a week has ended since then."""
    hour_ends = models.DateTimeField(null=True)
    reports_this_hour = models.PositiveIntegerField(default=0)
    reminded_of = models.DateTimeField(null=True)
    """The deadline whose reminders were last composed."""

    def __str__(self) -> str:
        return f"{self.league_id}#{self.seq}"


class Channel(models.Model):
    """A webhook. Its address and secret are needed at every send, so they are encrypted."""

    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+")
    owner = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    """The member whose own notices it takes. Without one, it takes the league's public notices."""
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="+")
    """The limited token that its owner added it with. It sees no more, and lasts no longer."""
    service = models.TextField()
    encrypted_url = models.TextField()
    encrypted_secret = models.TextField()
    muted = models.JSONField(default=list)
    """The kinds of notice that it does not take."""
    since = models.PositiveIntegerField()
    """The league's last event when it was added. It hears only of later ones."""
    stopped = models.TextField(blank=True)
    """Why nothing more is sent to it, if its far end has said that it is gone."""

    def __str__(self) -> str:
        return f"{self.service} channel {self.pk}"


class Subscription(models.Model):
    """One member's choices. Without a row, he is mailed every kind and has no calendar address."""

    membership = models.OneToOneField(
        Membership, models.CASCADE, primary_key=True, related_name="+"
    )
    muted = models.JSONField(default=list)
    """The kinds of notice that he is not mailed."""
    calendar_digest = models.CharField(max_length=64, unique=True, null=True, blank=True)

    def __str__(self) -> str:
        return f"subscription {self.pk}"


class Message(models.Model):
    """One email, or one request to a webhook."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    key = models.TextField(unique=True)
    """Names the notice and its recipient, so that composing it again adds nothing."""
    uid = models.UUIDField(default=uuid4)
    """What the far end knows it by, the same at every attempt."""
    league = models.ForeignKey(HostedLeague, models.CASCADE, null=True, related_name="+")
    membership = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    channel = models.ForeignKey(Channel, models.CASCADE, null=True, related_name="+")
    """Without one, it is an email."""
    address = models.TextField(blank=True)
    """Masked once the message is sent or given up."""
    kind = models.TextField()
    subject = models.TextField()
    body = models.TextField(blank=True)
    """Erased once the message is sent or given up, since it may hold a sign-in link."""
    status = models.TextField(choices=Status, default=Status.WAITING)
    attempts = models.PositiveIntegerField(default=0)
    problem = models.TextField(blank=True)
    queued_at = models.DateTimeField()
    expires_at = models.DateTimeField(db_index=True)
    retry_at = models.DateTimeField(null=True)
    leased_until = models.DateTimeField(null=True)
    """Until then, one sweep is sending it and the others leave it alone."""

    class Meta:
        indexes = [
            models.Index(
                fields=["channel", "id"], condition=models.Q(status="waiting"), name="outbox"
            )
        ]

    def __str__(self) -> str:
        return self.key
