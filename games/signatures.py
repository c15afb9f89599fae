"""Receipts: a host's signed word that a stream had a certain head hash after a certain event."""

from hashlib import sha256
from typing import Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct, json

from rules.core.events import reference

FINGERPRINT_DIGITS = 32


class Receipt(Struct, frozen=True):
    """A place in a history and its head hash there, signed. `commish verify --receipt` reads it."""

    stream: str
    seq: int
    head: str
    key: str
    """The host's Ed25519 public key, in hex."""
    signature: str

    @classmethod
    def signed(cls, key: Ed25519PrivateKey, stream: str, seq: int, head: str) -> Self:
        return cls(stream, seq, head, public_key(key), key.sign(_message(stream, seq, head)).hex())

    @property
    def place(self) -> str:
        return reference(self.stream, self.seq)

    @property
    def text(self) -> str:
        """One line to paste into a file."""
        return json.encode(self).decode()

    @property
    def is_genuine(self) -> bool:
        """Whether `key` signed it. Anyone can make a key, so the fingerprint matters as well."""
        try:
            Ed25519PublicKey.from_public_bytes(bytes.fromhex(self.key)).verify(
                bytes.fromhex(self.signature), _message(self.stream, self.seq, self.head)
            )
        except (InvalidSignature, ValueError):
            return False
        return True


def public_key(key: Ed25519PrivateKey) -> str:
    return key.public_key().public_bytes_raw().hex()


def fingerprint(key: str) -> str:
    """Return the short name of a public key that is given in hex."""
    return sha256(bytes.fromhex(key)).hexdigest()[:FINGERPRINT_DIGITS]


def _message(stream: str, seq: int, head: str) -> bytes:
    return f"commish-head-1\n{stream}\n{seq}\n{head}".encode()
