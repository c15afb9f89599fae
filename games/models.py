"""The log and the vault. Everything else that Commish knows of a league is derived from these."""

from django.db import models


class Block(models.Model):
    """Consecutive lines of one stream, compressed. It is never changed, and never removed alone."""

    league = models.CharField(max_length=100)
    """The league's own stream: this stream, or its parent."""
    stream = models.CharField(max_length=200)
    first = models.PositiveIntegerField()
    last = models.PositiveIntegerField()
    start = models.BinaryField()
    """The stream's head hash before line `first`."""
    head = models.BinaryField()
    """The stream's head hash after line `last`."""
    lines = models.BinaryField()

    class Meta:
        constraints = [
            # Two writers who both continue a stream from the same place cannot both succeed.
            models.UniqueConstraint(fields=["stream", "first"], name="one_block_at_each_place")
        ]
        indexes = [
            models.Index(fields=["league", "id"], condition=models.Q(first=1), name="openings")
        ]

    def __str__(self) -> str:
        return f"{self.stream}#{self.first}-{self.last}"


class VaultItem(models.Model):
    """A secret, a seed or a sealed input. It leaves the vault when it enters the log."""

    pk = models.CompositePrimaryKey("league", "name")
    league = models.CharField(max_length=100)
    name = models.CharField(max_length=400)
    value = models.TextField()

    def __str__(self) -> str:
        return f"{self.league}: {self.name}"


class Erasure(models.Model):
    """Leave to delete one league's blocks. No row outlives the transaction that erases them."""

    league = models.CharField(primary_key=True, max_length=100)

    def __str__(self) -> str:
        return self.league


class HostKey(models.Model):
    """The private key that signs receipts. There is one, and it outlives any league."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    secret = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "The host's signing key"
