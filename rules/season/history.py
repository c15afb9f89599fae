"""A league's own past, for the few decisions that need more of it than the state keeps."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeAlias

import msgspec

from rules.core.events import Event
from rules.core.packing import pack, unpack
from rules.season.fold import fold, found
from rules.season.inputs import LeagueFounded
from rules.season.state import League

_BLOCK_LINES = 1000

Checkpoints: TypeAlias = Callable[[int], tuple[League, int] | None]
"""Gives a copy of the league as it stood at or before an event, and that event's number."""


def no_checkpoints(until: int) -> None:
    """Leave a league to be folded from its founding."""


def packed(league: League) -> bytes:
    return pack(msgspec.msgpack.encode(league))


def unpacked(state: bytes) -> League:
    return msgspec.msgpack.decode(unpack(state), type=League)


class History:
    """`read(seq)` gives the league's events after number `seq`, up to the last that is written."""

    def __init__(
        self, read: Callable[[int], Iterable[Event]], checkpoints: Checkpoints = no_checkpoints
    ) -> None:
        self._read, self._checkpoints = read, checkpoints

    def after(self, seq: int) -> Iterator[tuple[int, Event]]:
        return enumerate(self._read(seq), start=seq + 1)

    def event(self, seq: int) -> Event | None:
        return next(iter(self._read(seq - 1)), None) if seq > 0 else None

    def league_at(self, last: int) -> League:
        """Return a league of the caller's own, as it stood after that event."""
        league, start = self._checkpoints(last) or (self._as_founded(), 1)
        for seq, event in islice(self.after(start), last - start):
            fold(league, seq, event)
        return league

    def _as_founded(self) -> League:
        founding = self.event(1)
        assert isinstance(founding, LeagueFounded)
        return found(founding)


NO_HISTORY = History(lambda seq: ())
"""For steps that are taken on a copy of a league, with no log behind it."""


class KeptLines:
    """Passes on lines that can be read only once, and keeps them compressed."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        self._lines = lines
        self._blocks: list[bytes] = []
        self._latest: list[bytes] = []

    def __iter__(self) -> Iterator[bytes]:
        for line in self._lines:
            self._latest.append(line)
            if len(self._latest) == _BLOCK_LINES:
                self._blocks.append(zlib.compress(b"\n".join(self._latest), level=1))
                self._latest = []
            yield line

    def between(self, after: int, until: int) -> Iterator[bytes]:
        first = min(after // _BLOCK_LINES, len(self._blocks))
        blocks = (zlib.decompress(block).split(b"\n") for block in self._blocks[first:])
        lines, skipped = chain(chain.from_iterable(blocks), self._latest), first * _BLOCK_LINES
        return islice(lines, after - skipped, until - skipped)
