"""Fair dice from a 32-byte key, and the secrets that keys are made from."""

import hmac
from collections.abc import Iterable, Iterator
from hashlib import sha256, shake_128
from itertools import chain, count
from struct import Struct
from typing import Protocol

from rules.core.codec import digest

_WORDS = Struct(">8I")
_RANGE = 2**32
_QUICK_WORDS = Struct("<126Q")


class Dice(Protocol):
    def roll(self, sides: int, /) -> int:
        """Return a whole number from 1 to `sides`, each equally likely."""


class KeyedDice:
    """The dice of one key: SHA-256 in counter mode, read as big-endian 32-bit words.

    >>> dice = KeyedDice(bytes(range(32)))
    >>> [dice.roll(6) for _ in range(4)]
    [1, 2, 4, 2]
    """

    def __init__(self, key: bytes) -> None:
        if len(key) != 32:
            raise ValueError(f"A dice key has 32 bytes, not {len(key)}.")
        self._words = chain.from_iterable(_blocks(key))

    def roll(self, sides: int, /) -> int:
        word = next(self._words)
        if 0 < sides <= _RANGE - word:
            return word % sides + 1
        if not 1 <= sides <= _RANGE:
            raise ValueError(f"There is no die of {sides} sides.")
        # Words past the last whole multiple of `sides` would favour the low faces.
        limit = _RANGE - _RANGE % sides
        while word >= limit:
            word = next(self._words)
        return word % sides + 1


def _blocks(key: bytes) -> Iterator[tuple[int, ...]]:
    for block in count():
        yield _WORDS.unpack(sha256(key + block.to_bytes(8, "big")).digest())


def quick_words(key: bytes) -> Iterator[int]:
    """Return endless 64-bit words from SHAKE-128, which is quicker as it makes many at once."""
    hashes = (shake_128(key + block.to_bytes(8, "big")) for block in count())
    return chain.from_iterable(
        _QUICK_WORDS.unpack(each.digest(_QUICK_WORDS.size)) for each in hashes
    )


def commitment(secret: bytes) -> str:
    """Return the hash that is published while `secret` is still kept."""
    return sha256(secret).hexdigest()


def opens(secret: str, promised: str | None) -> bool:
    """Whether a secret, in hex, is the one behind a commitment."""
    try:
        return len(secret) == 64 and commitment(bytes.fromhex(secret)) == promised
    except ValueError:
        return False


def dice_key(secret: bytes, subject: str, orders: Iterable[str | None] = ()) -> bytes:
    """Return the key of a game or league step, from its secret, its id and each side's orders."""
    return digest(
        b"commish-dice-1", secret, subject.encode(), *((text or "").encode() for text in orders)
    )


def seeded_secret(seed: str, subject: str) -> bytes:
    """Return the secret of a game or step in a league that was founded with a seed."""
    return hmac.digest(seed.encode(), subject.encode(), "sha256")
