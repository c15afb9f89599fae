"""People and their credentials. None of this is in a league's log or its archive."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models

from league.hosting import HostedLeague


class Account(AbstractBaseUser):
    """A person. There are no passwords: people hold tokens."""

    name = models.TextField()
    email = models.EmailField(unique=True, null=True, blank=True)

    USERNAME_FIELD = "email"

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    """Which account is behind a member's number. His roles are in the league's log."""

    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    account = models.ForeignKey(Account, models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "number"], name="one_account_a_member"),
            models.UniqueConstraint(fields=["league", "account"], name="one_member_an_account"),
        ]

    def __str__(self) -> str:
        return f"member {self.number} of {self.league_id}"


class Token(models.Model):
    """An API token. Only its hash is kept, so it can be shown just once."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    name = models.TextField()
    digest = models.CharField(max_length=64, unique=True)
    league = models.ForeignKey(HostedLeague, models.CASCADE, null=True, related_name="+")
    """If set, the only league in which it is good."""
    role = models.TextField(blank=True)
    """If set, the only one of its holder's roles that it carries."""
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
