"""Reading and appending to the log. It deals in lines of bytes, and never re-encodes one."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from itertools import groupby, islice
from operator import attrgetter, or_
from typing import Any, Self

from django.db.models import Exists, OuterRef, Q, QuerySet
from msgspec import Struct

from games import writing
from games.models import Block
from games.prepared import prepared
from games.streams import Stream
from rules.core.codec import Codec, chain, chain_start, encode_all
from rules.core.events import Event
from rules.core.packing import Damaged, pack, unpack
from rules.core.replay import Divergence

BLOCK_LINES = 256
_BATCH = 50
"""How many blocks, or streams, one query reads or writes."""
_FURTHEST = 2**31 - 1


class Tip(Struct, frozen=True):
    """The end of a stream: how many events it has, and their hash."""

    stream: str
    events: int
    head: bytes

    @classmethod
    def empty(cls, stream: str) -> Self:
        return cls(stream, 0, chain_start(stream))


class Appender:
    """Gathers blocks for one league's streams. They are all stored once `save` returns."""

    def __init__(self, league: str) -> None:
        self._league = league
        self._blocks: list[writing.Values] = []

    def add_events(self, after: Tip, events: Iterable[Event], codec: Codec) -> Tip:
        lines = encode_all(after.events + 1, events)
        # Types are checked only on reading, and a line that cannot be read is there for good.
        codec.check(lines)
        return self.add_lines(after, lines)

    def add_lines(self, after: Tip, lines: Iterable[bytes]) -> Tip:
        remaining = iter(lines)
        while batch := list(islice(remaining, BLOCK_LINES)):
            tip = Tip(after.stream, after.events + len(batch), chain(after.head, batch))
            self._blocks.append(
                {
                    "league": self._league,
                    "stream": tip.stream,
                    "first": after.events + 1,
                    "last": tip.events,
                    "start": after.head,
                    "head": tip.head,
                    "lines": pack(b"\n".join(batch)),
                }
            )
            after = tip
            if len(self._blocks) >= _BATCH:
                self.save()
        return after

    def save(self) -> None:
        writing.insert(Block, self._blocks)
        self._blocks = []


def tip(stream: str) -> Tip:
    for events, head in _last(stream):
        return Tip(stream, events, bytes(head))
    return Tip.empty(stream)


def tip_at(stream: str, seq: int) -> Tip:
    """Return the end of a stream as it stood after one of its events."""
    for block in _holding(stream, seq):
        return Tip(stream, seq, chain(bytes(block.start), _lines(block)[: seq - block.first + 1]))
    return Tip.empty(stream)


def ends(streams: Collection[str]) -> dict[str, tuple[Tip, bytes]]:
    """Return the tip and the last line of each stream that exists, in one query."""
    return {
        block.stream: (Tip(block.stream, block.last, bytes(block.head)), _lines(block)[-1])
        for block in (_lasts(*streams) if streams else ())
    }


def tips(streams: Collection[str]) -> dict[str, Tip]:
    """Return the tip of each of some short streams that exists, in one query."""
    blocks = _heads(*streams) if streams else ()
    return {stream: Tip(stream, events, bytes(head)) for stream, events, head in blocks}


def read(stream: str, *, after: int = 0, until: int | None = None) -> Iterator[bytes]:
    """Yield a stream's lines, from number `after + 1` up to number `until`."""
    end = _FURTHEST if until is None else min(until, _FURTHEST)
    while batch := _following(stream, after - BLOCK_LINES, after, end):
        for block in batch:
            stop = None if until is None else until - block.first + 1
            yield from _lines(block)[after - block.first + 1 : stop]
            after = block.last
        if len(batch) < _BATCH:
            return


def read_back(stream: str, seq: int) -> Iterator[tuple[int, bytes]]:
    """Yield a stream's lines with their numbers, from number `seq` back to the first."""
    blocks = Block.objects.filter(stream=stream).order_by("-first")
    while batch := list(blocks.filter(first__lte=seq)[:_BATCH]):
        for block in batch:
            lines = _lines(block)[: seq - block.first + 1]
            yield from reversed(list(enumerate(lines, start=block.first)))
        seq = batch[-1].first - 1


def line(stream: str, seq: int) -> bytes | None:
    return next(read(stream, after=seq - 1, until=seq), None)


def lines_at(stream: str, numbers: Collection[int]) -> dict[int, bytes]:
    """Return lines that lie anywhere in a stream, in one query for each few hundred."""
    found: dict[int, bytes] = {}
    remaining = iter(numbers)
    while batch := list(islice(remaining, BLOCK_LINES)):
        holding = (Q(first__range=(seq - BLOCK_LINES, seq), last__gte=seq) for seq in batch)
        for block in Block.objects.filter(reduce(or_, holding), stream=stream):
            lines = enumerate(_lines(block), start=block.first)
            found |= {seq: each for seq, each in lines if seq in batch}
    return found


def whole_streams(ids: Collection[str]) -> dict[str, Stream]:
    """Read short streams, such as games, in one query. One that does not exist is left out."""
    blocks = _all_of(*ids) if ids else ()
    streams = {}
    for stream, group in groupby(blocks, key=attrgetter("stream")):
        *_, last = parts = list(group)
        streams[stream] = Stream(
            id=stream,
            events=last.last,
            head=bytes(last.head).hex(),
            lines=(line for block in parts for line in _lines(block)),
        )
    return streams


def history(league: str, *, until: Tip | None = None) -> Iterator[Stream]:
    """Yield a league's stream up to `until` or else as it stands, then each game that it opened.

    It needs no lock: a game's first block is written before the league's block that tells of it.
    """
    blocks = Block.objects.filter(stream=league).defer("lines")
    end = (blocks.filter(last=until.events) if until else blocks).latest("first")
    head = bytes(end.head).hex()
    yield Stream(id=league, events=end.last, head=head, lines=read(league, until=end.last))
    openings = Block.objects.filter(league=league, first=1, id__lt=end.id).exclude(stream=league)
    done = 0
    while batch := dict(
        openings.filter(id__gt=done).order_by("id").values_list("id", "stream")[:_BATCH]
    ):
        streams = whole_streams(batch.values())
        yield from (streams[game] for game in batch.values())
        done = max(batch)


@prepared
def _last(stream: str) -> "QuerySet[Block, tuple[int, Any]]":
    return Block.objects.filter(stream=stream).order_by("-first").values_list("last", "head")[:1]


@prepared
def _holding(stream: str, seq: int) -> QuerySet[Block]:
    return Block.objects.filter(stream=stream, first__lte=seq).order_by("-first")[:1]


@prepared
def _following(stream: str, begun_after: int, after: int, until: int) -> QuerySet[Block]:
    """`begun_after` follows from `after`, and lets the index skip what came long before."""
    blocks = Block.objects.filter(stream=stream, first__gt=begun_after, first__lte=until)
    return blocks.filter(last__gt=after).order_by("first")[:_BATCH]


@prepared
def _lasts(*streams: str) -> QuerySet[Block]:
    later = Block.objects.filter(stream=OuterRef("stream"), first__gt=OuterRef("first"))
    return Block.objects.filter(~Exists(later), stream__in=streams)


@prepared
def _all_of(*streams: str) -> QuerySet[Block]:
    return Block.objects.filter(stream__in=streams).order_by("stream", "first")


@prepared
def _heads(*streams: str) -> "QuerySet[Block, tuple[str, int, Any]]":
    blocks = Block.objects.filter(stream__in=streams).order_by("stream", "first")
    return blocks.values_list("stream", "last", "head")


def _lines(block: Block) -> list[bytes]:
    try:
        return unpack(bytes(block.lines)).split(b"\n")
    except Damaged as error:
        raise Divergence(block.first, f"The stored block {block} is damaged.") from error
