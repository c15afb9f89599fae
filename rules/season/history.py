"""A league's own past, for the few decisions that need more of it than the state keeps."""

from collections.abc import Callable, Iterable, Iterator
from io import SEEK_END
from itertools import chain, islice
from typing import IO, TypeAlias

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


class Spool:
    """Puts bytes by in a file, so that a replay's memory does not grow with the league's age."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def put(self, content: bytes) -> range:
        """Return where it lies."""
        start = self._file.seek(0, SEEK_END)
        return range(start, start + self._file.write(content))

    def get(self, place: range) -> bytes:
        self._file.seek(place.start)
        return self._file.read(len(place))


class KeptLines:
    """Passes on lines that can be read only once, and keeps them."""

    def __init__(self, lines: Iterable[bytes], spool: Spool) -> None:
        self._lines, self._spool = lines, spool
        self._blocks: list[range] = []
        self._latest: list[bytes] = []

    def __iter__(self) -> Iterator[bytes]:
        for line in self._lines:
            self._latest.append(line)
            if len(self._latest) == _BLOCK_LINES:
                self._blocks.append(self._spool.put(pack(b"\n".join(self._latest))))
                self._latest = []
            yield line

    def between(self, after: int, until: int) -> Iterator[bytes]:
        first = min(after // _BLOCK_LINES, len(self._blocks))
        blocks = (unpack(self._spool.get(block)).split(b"\n") for block in self._blocks[first:])
        lines, skipped = chain(chain.from_iterable(blocks), self._latest), first * _BLOCK_LINES
        return islice(lines, after - skipped, until - skipped)
