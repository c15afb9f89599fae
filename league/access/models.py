"""People and their credentials. None of this is in a league's log or its archive."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models

from league.hosting import HostedLeague


class Account(AbstractBaseUser):
    """A person. There are no passwords: people hold tokens."""

    name = models.TextField()
    email = models.EmailField(unique=True, null=True, blank=True)
    """In small letters. Whoever reads its mail can sign in, so no unproved address is put here."""
    founder = models.BooleanField(default=False)
    """Whether the operator lets him found leagues."""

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
    issued_by = models.TextField(blank=True)
    """The operator or commissioner who made it. Blank if the account's owner did."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(league__isnull=False) | models.Q(role="", issued_by=""),
                name="issued_tokens_are_limited",
            )
        ]

    def __str__(self) -> str:
        return self.name


class Link(models.Model):
    """An address that holds a secret. It works once, and only its hash is kept."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"


class SignInLink(Link):
    account = models.ForeignKey(Account, models.CASCADE, related_name="sign_in_links")


class EmailLink(Link):
    """Sent to an address that an account has asked for, to prove that its owner reads it."""

    account = models.OneToOneField(Account, models.CASCADE, related_name="+")
    email = models.EmailField()


class Invitation(Link):
    league = models.ForeignKey(HostedLeague, models.CASCADE, related_name="+")
    by = models.TextField()
    role = models.TextField()
    club = models.TextField(blank=True)
    email = models.EmailField(blank=True)
    mailed = models.BooleanField()
    """Whether the link went to `email` and nowhere else. Only then does using it prove that."""


class Allowance(models.Model):
    """How often something that sends mail was asked for in one hour."""

    pk = models.CompositePrimaryKey("hour", "digest")
    hour = models.DateTimeField()
    digest = models.CharField(max_length=64)
    """The hash of who asked, or of where the mail would go."""
    spent = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.spent} from {self.hour}"
