"""The rows of batches that are under way, and the count of how many each member has started."""

from django.db import models

from league.hosting import HostedLeague
from league.tasks.models import Job


class StoredPlan(models.Model):
    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="plan")
    compressed = models.BinaryField()

    def __str__(self) -> str:
        return f"plan of job {self.pk}"


class Chunk(models.Model):
    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks", db_index=False)
    number = models.PositiveIntegerField()
    part = models.BinaryField(null=True)
    """What playing it gave."""
    attempts = models.PositiveIntegerField(default=0)
    """How often it has been taken. The count also tells one worker's lease from the next's."""
    lease_until = models.DateTimeField(null=True)
    """Set while a worker has it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["job", "number"], name="one_of_each_chunk")]

    def __str__(self) -> str:
        return f"chunk {self.number} of job {self.job_id}"


class BatchCount(models.Model):
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+", db_index=False)
    by = models.TextField()
    kind = models.CharField(max_length=50)
    day = models.DateField()
    used = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "by", "kind"], name="one_count_of_a_kind")
        ]

    def __str__(self) -> str:
        return f"{self.by} started {self.used} of {self.kind} on {self.day}"
