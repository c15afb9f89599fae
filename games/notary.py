"""Signing with this install's key."""

import secrets
from collections.abc import Iterator

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from games.log import Tip, history
from games.models import HostKey
from games.signatures import Receipt, fingerprint, public_key
from games.streams import Stream


def signing_key() -> Ed25519PrivateKey:
    """Return the install's key. The database has it, so every machine signs with the same."""
    row, _ = HostKey.objects.get_or_create(pk=1, defaults={"secret": secrets.token_hex(32)})
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(row.secret))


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
