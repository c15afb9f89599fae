"""Events as lines of JSON, and the hash chain over those lines."""

from collections.abc import Iterable
from functools import reduce
from hashlib import sha256
from operator import or_

import msgspec

from rules.core.events import Choice, Event, Roll

_encode = msgspec.json.Encoder().encode


class Unreadable(ValueError):
    """A line is not an event that this release knows."""


def encode(seq: int, event: Event) -> bytes:
    """Return the line that stores `event` as number `seq` of its stream."""
    return b'{"seq":%d,%b' % (seq, _encode(event)[1:])


class Codec:
    """Reads the lines of one kind of stream."""

    def __init__(self, events: Iterable[type[Event]]) -> None:
        known = reduce(or_, events, Roll | Choice)
        self._decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(known)

    def decode(self, line: bytes) -> Event:
        try:
            return self._decoder.decode(line)
        except (ValueError, RecursionError) as error:
            raise Unreadable(str(error)) from error


def chain_start(stream: str) -> bytes:
    """Return the head of a stream that has no events yet."""
    return sha256(stream.encode()).digest()


def chain(head: bytes, lines: Iterable[bytes]) -> bytes:
    """Return the head after `lines` are added to a stream whose head is `head`."""
    for line in lines:
        head = sha256(head + line).digest()
    return head


def digest(*parts: bytes) -> bytes:
    """Hash a list. Each part follows its length, so two different lists never hash alike."""
    return sha256(b"".join(len(part).to_bytes(8, "big") + part for part in parts)).digest()
