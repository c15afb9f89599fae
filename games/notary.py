"""Signing with this install's key."""

import secrets
from collections.abc import Iterator
from functools import lru_cache

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.db.models import QuerySet
from msgspec.structs import replace

from games.log import Tip, history
from games.models import HostKey
from games.prepared import prepared
from games.signatures import Receipt, fingerprint, public_key
from games.streams import Stream


def signing_key() -> Ed25519PrivateKey:
    """Return the install's key. The database has it, so every machine signs with the same."""
    while not (stored := _stored_secrets()):
        HostKey.objects.get_or_create(pk=1, defaults={"secret": secrets.token_hex(32)})
    return _key_from(stored[0])


@prepared
def _stored_secrets() -> QuerySet[HostKey, str]:
    return HostKey.objects.filter(pk=1).values_list("secret", flat=True)


@lru_cache(maxsize=1)
def _key_from(secret: str) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(secret))


def host_fingerprint() -> str:
    return fingerprint(public_key(signing_key()))


def signed_history(league: str, until: Tip) -> Iterator[Stream]:
    """Yield a league's streams as `log.history` does, with a receipt for its own."""
    streams = history(league, until=until)
    yield replace(next(streams), signed=receipt_for(until))
    yield from streams


def receipt_for(tip: Tip) -> Receipt:
    """Sign a stream's head. A receipt that outlived a rollback would be proof against the host."""
    return Receipt.signed(signing_key(), tip.stream, tip.events, tip.head.hex())
