"""What a database knows of the Commish that uses it."""

from django.db import models


class Installation(models.Model):
    """There is one. It is written when a start-up has finished its work."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    release = models.TextField()
    """The release that made the read models and snapshots."""
    migrations = models.JSONField()
    """The last migration of each app at that time."""
    shape = models.CharField(max_length=64)
    """That of a league's saved state. A newer msgspec can change it within one release."""
    rolled_back_to = models.DateTimeField(null=True)
    """When the backup was taken that has just been restored, until its leagues have said so."""

    def __str__(self) -> str:
        return f"Commish {self.release}"
