"""Hashing a stream's lines as they are read, and holding the result against what is claimed."""

from collections.abc import Iterable, Iterator

from games.signatures import Receipt
from games.streams import Stream
from rules.core.codec import chain, chain_start
from rules.core.events import reference
from rules.core.replay import Divergence


class Heads:
    """Watches chains for the heads that an auditor asks about: by their hash, or by their place."""

    def __init__(self, sought: bytes | None = None, places: Iterable[Receipt] = ()) -> None:
        self.sought = sought
        self.found_at: str | None = None
        """The event after which the head was `sought`."""
        self.ends: dict[str, int] = {}
        """The last event of each stream that has been read."""
        self._at: dict[tuple[str, int], str | None] = {
            (each.stream, each.seq): None for each in places
        }

    @property
    def is_watching(self) -> bool:
        return bool(self.sought or self._at)

    def see(self, stream: str, seq: int, head: bytes) -> None:
        if head == self.sought:
            self.found_at = reference(stream, seq)
        if (stream, seq) in self._at:
            self._at[stream, seq] = head.hex()

    def at(self, stream: str, seq: int) -> str | None:
        return self._at[stream, seq]


class ChainCheck:
    """Hashes a stream's lines as they are read."""

    def __init__(self, stream: Stream, heads: Heads) -> None:
        self.stream = stream
        self.events = 0
        self.head = chain_start(stream.id)
        self._heads = heads

    def resume(self, after: int, head: bytes) -> None:
        """Take the lines to be those that follow event `after`, which had this head."""
        self.events, self.head = after, head
        self._heads.see(self.stream.id, after, head)

    def __iter__(self) -> Iterator[bytes]:
        is_watched = self._heads.is_watching
        for line in self.stream.lines:
            self.events += 1
            self.head = chain(self.head, (line,))
            if is_watched:
                self._heads.see(self.stream.id, self.events, self.head)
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
        self._heads.ends[self.stream.id] = self.events

    def check_signature(self) -> None:
        """Raise `Divergence` if the stream comes with a signature that is not for these lines."""
        if (signed := self.stream.signed) is None:
            return
        if not signed.is_genuine:
            raise Divergence(self.events, "The signature on the events up to here is bad.")
        read = (self.stream.id, self.events, self.head.hex())
        if (signed.stream, signed.seq, signed.head) != read:
            raise Divergence(self.events, "The events up to here are not those that were signed.")
