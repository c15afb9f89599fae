"""Events as lines of JSON, and the hash chain over those lines."""

from collections import deque
from collections.abc import Iterable
from functools import reduce
from hashlib import sha256
from operator import or_
from typing import Any, overload

import msgspec

from rules.core.events import Choice, Event, Json, Roll

_ENCODER = msgspec.json.Encoder()
_encode = _ENCODER.encode
_LINE = b'{"seq":%d,%b'


class Unreadable(ValueError):
    """A line is not an event that this release knows."""


def encode(seq: int, event: Event) -> bytes:
    """Return the line that stores `event` as number `seq` of its stream."""
    return _LINE % (seq, _encode(event)[1:])


def encode_all(first: int, events: Iterable[Event]) -> list[bytes]:
    """Return the line that `encode` gives for each event, but sooner."""
    bodies = (b"\n" + _ENCODER.encode_lines(events))[:-1].split(b"\n{")[1:]
    return [_LINE % numbered for numbered in enumerate(bodies, first)]


@overload
def as_json(value: msgspec.Struct) -> Json: ...
@overload
def as_json(value: object) -> Any: ...
def as_json(value: object) -> Any:
    """Return a value as it would come back from the log: in lists, dicts, text and numbers."""
    return msgspec.json.decode(_encode(value))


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

    def check(self, lines: Iterable[bytes]) -> None:
        """Raise `Unreadable` unless every line can be decoded."""
        try:
            deque(map(self._decoder.decode, lines), maxlen=0)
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
