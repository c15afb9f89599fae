"""A stream as it is handed to an auditor, from the database or from an archive."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from rules.core.codec import chain, chain_start
from rules.core.replay import Divergence


class Stream(Struct, frozen=True, kw_only=True):
    """`events` and `head` are only claims. `lines` may be readable just once."""

    id: str
    events: int
    head: str
    lines: Iterable[bytes]
    charts: Mapping[str, str] | None = None
    """The chart files of a game that travels without its league."""


class ChainCheck:
    """Hashes a stream's lines as they are read."""

    def __init__(self, stream: Stream, *, look_for: bytes | None = None) -> None:
        self.stream = stream
        self.events = 0
        self.head = chain_start(stream.id)
        self.found_at: int | None = None
        """The event after which the head was `look_for`."""
        self._wanted = look_for

    def __iter__(self) -> Iterator[bytes]:
        for line in self.stream.lines:
            self.events += 1
            self.head = chain(self.head, [line])
            if self.head == self._wanted:
                self.found_at = self.events
            yield line

    def finish(self) -> None:
        """Raise `Divergence` unless the lines that were read are the ones claimed."""
        claimed = self.stream.events
        if self.events != claimed:
            problem = f"The stream should have {claimed:,} events, but has {self.events:,}."
            raise Divergence(min(self.events, claimed) + 1, problem)
        if self.head.hex() != self.stream.head:
            raise Divergence(
                self.events, "The events up to here do not give the stream's head hash."
            )
