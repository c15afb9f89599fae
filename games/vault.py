"""The vault: a league's dice secrets and sealed orders, until their time comes."""

import secrets

from django.db.models import QuerySet

from games.models import VaultItem
from games.prepared import prepared
from games.writing import upsert
from rules.core.dice import seeded_secret
from rules.core.events import ClubId

_SEED = "seed"


class Vault:
    """One league's vault. Changes wait in memory for `save`, which needs the league's lock."""

    def __init__(self, league: str) -> None:
        self._league = league
        self._read: dict[str, str] | None = None
        self._changes: dict[str, str | None] = {}

    def plant_seed(self, seed: str) -> None:
        """Make every later secret follow from `seed`."""
        self._put(_SEED, seed)

    def secret(self, subject: str) -> bytes:
        """Return the secret of a game or step, making it if there is none yet."""
        if (kept := self.kept_secret(subject)) is not None:
            return kept
        seed = self._items.get(_SEED)
        secret = secrets.token_bytes(32) if seed is None else seeded_secret(seed, subject)
        self.keep_secret(subject, secret)
        return secret

    def keep_secret(self, subject: str, secret: bytes) -> None:
        self._put(f"secret {subject}", secret.hex())

    def kept_secret(self, subject: str) -> bytes | None:
        kept = self._items.get(f"secret {subject}")
        return None if kept is None else bytes.fromhex(kept)

    def take_secret(self, subject: str) -> bytes:
        return bytes.fromhex(self._take(f"secret {subject}"))

    def seal(self, subject: str, club: ClubId, text: str) -> str:
        """Keep a club's orders in place of its last on that subject, and return their salt."""
        salt = secrets.token_hex(16)
        self._put(f"orders {subject} {club}", f"{salt} {text}")
        return salt

    def orders(self, subject: str, club: ClubId) -> str | None:
        kept = self.kept_orders(subject, club)
        return kept[1] if kept else None

    def kept_orders(self, subject: str, club: ClubId) -> tuple[str, str] | None:
        held = f"orders {subject} {club}" in self._items
        return self.sealed(subject, club) if held else None

    def sealed(self, subject: str, club: ClubId) -> tuple[str, str]:
        salt, _, text = self._items[f"orders {subject} {club}"].partition(" ")
        return salt, text

    def unseal(self, subject: str, club: ClubId) -> tuple[str, str]:
        salt, _, text = self._take(f"orders {subject} {club}").partition(" ")
        return salt, text

    def forget(self, game: str) -> None:
        """Throw away all that is kept for a game that needs it no longer."""
        for name in [name for name in self._items if name.split(" ")[1:2] == [game]]:
            self._take(name)

    def save(self) -> None:
        if taken := [name for name, value in self._changes.items() if value is None]:
            VaultItem.objects.filter(league=self._league, name__in=taken).delete()
        put = [
            {"league": self._league, "name": name, "value": value}
            for name, value in self._changes.items()
            if value is not None
        ]
        upsert(VaultItem, put)
        self._changes.clear()

    @property
    def _items(self) -> dict[str, str]:
        if self._read is None:
            items = dict(_stored(self._league)) | self._changes
            self._read = {name: value for name, value in items.items() if value is not None}
        return self._read

    def _put(self, name: str, value: str) -> None:
        """Sealing orders needs nothing from the vault, so it is not read for this."""
        self._changes[name] = value
        if self._read is not None:
            self._read[name] = value

    def _take(self, name: str) -> str:
        value = self._items.pop(name)
        self._changes[name] = None
        return value


@prepared
def _stored(league: str) -> QuerySet[VaultItem, tuple[str, str]]:
    return VaultItem.objects.filter(league=league).values_list("name", "value")
