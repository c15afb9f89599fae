"""The row that says all there is to know about a job."""

from django.db import models

from league.hosting import HostedLeague


class State(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = (State.QUEUED, State.RUNNING, State.WAITING)


class Job(models.Model):
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=50)
    task = models.JSONField()
    """What is to be done, as one of `league.tasks.kinds`."""
    by = models.TextField()
    """Who asked, by the name that the league's log would give him."""
    is_batch = models.BooleanField(default=False)
    asker = models.JSONField(null=True)
    """For a batch, the viewer who asked, as he then was."""
    is_private = models.BooleanField(default=False)
    """Whether its result is for him alone."""
    state = models.CharField(max_length=20, choices=State, default=State.QUEUED, db_index=True)
    done = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)
    step = models.TextField(blank=True)
    """The step of a season's closing that it has come to."""
    result = models.JSONField(null=True)
    problem = models.JSONField(null=True)
    attempts = models.PositiveIntegerField(default=1)
    """One more than the times that it was lost with its worker."""
    holder = models.UUIDField(null=True)
    """The run that has the lease. A running job has none while other workers have its parts."""
    lease_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"job {self.pk} ({self.kind} {self.league_id})"
