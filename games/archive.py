"""Archives: streams in a file of JSON Lines. `docs/interfaces/archive.md` gives the format."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Struct

from games.files import opened, replacing
from games.signatures import Receipt
from games.streams import Link, Stream
from rules.core import limits
from rules.core.errors import Refused
from rules.core.replay import Divergence

FORMAT = "commish-log"
VERSION = 1

_GZIP_MARK = b"\x1f\x8b"


class _Title(Struct):
    format: str
    version: int


class _Heading(Struct, omit_defaults=True):
    stream: str
    events: Annotated[int, Meta(ge=0)]
    head: str
    signed: Receipt | None = None
    charts: dict[str, str] | None = None
    link: Link | None = None
    board_game: int | None = None


def archive_lines(streams: Iterable[Stream]) -> Iterator[bytes]:
    """Yield the lines of an archive, each with its newline."""
    yield msgspec.json.encode(_Title(FORMAT, VERSION)) + b"\n"
    for stream in streams:
        charts = None if stream.charts is None else dict(stream.charts)
        heading = _Heading(
            stream.id,
            stream.events,
            stream.head,
            stream.signed,
            charts,
            stream.link,
            stream.board_game,
        )
        yield msgspec.json.encode(heading) + b"\n"
        for line in stream.lines:
            yield line + b"\n"


@contextmanager
def archive_file(path: Path) -> Iterator[Callable[[Iterable[Stream]], None]]:
    """Give a function that writes the archive, whole or not at all. `.gz` compresses it."""
    with replacing(path) as file:
        if path.suffix.lower() != ".gz":
            yield lambda streams: file.writelines(archive_lines(streams))
            return
        with gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=6, mtime=0) as gz:
            yield lambda streams: gz.writelines(archive_lines(streams))


@contextmanager
def read_archive(path: Path, *, name: str | None = None) -> Iterator[Iterator[Stream]]:
    """Give an archive's streams, each of which must be read before the next is asked for.

    Raises `Refused` for a file that is no archive. Damage further in raises `Divergence`.
    """
    with opened(path) as file:
        zipped = file.peek().startswith(_GZIP_MARK)
        # A pipe has no size, and ends when its writer chooses.
        packed = path.stat().st_size if path.is_file() else inf
        room = limits.LONGEST_GAME + limits.TIGHTEST_PACKING * packed
        reader = _Reader(gzip.GzipFile(fileobj=file) if zipped else file, name or path.name, room)
        yield reader.streams()


class _Reader:
    def __init__(self, file: IO[bytes] | gzip.GzipFile, name: str, room: float) -> None:
        self._file, self._room = file, room
        self._seq = 0
        try:
            title = msgspec.json.decode((self._line() or b"").removeprefix(BOM_UTF8), type=_Title)
            self._next = _heading(self._line() or b"")
        except (ValueError, RecursionError, Divergence):
            title = None
        if title is None or title.format != FORMAT:
            raise Refused("not_an_archive", f"{name} is not a Commish archive.")
        if not 1 <= title.version <= VERSION:
            problem = f"{name} is in version {title.version} of the archive format."
            raise Refused("newer_archive", f"{problem} Upgrade Commish to read it.")
        if self._next is None:
            raise Refused("empty_archive", f"{name} has no stream after its first line.")

    def streams(self) -> Iterator[Stream]:
        while heading := self._next:
            self._next, self._seq = None, 0
            yield Stream(
                id=heading.stream,
                events=heading.events,
                head=heading.head,
                lines=self._events(),
                signed=heading.signed,
                charts=heading.charts,
                link=heading.link,
                board_game=heading.board_game,
            )

    def _events(self) -> Iterator[bytes]:
        """A stream ends at the next heading, not at its count: lines may be missing or added."""
        while line := self._line():
            if not line.startswith(b'{"seq":') and (heading := _heading(line)):
                self._next = heading
                return
            self._seq += 1
            yield line

    def _line(self) -> bytes | None:
        """Return the next line that is not blank. No event ends in a carriage return."""
        try:
            for _ in range(limits.MOST_BLANK_LINES + 1):
                line = self._file.readline(limits.LONGEST_EVENT + 1)
                self._room -= len(line)
                if len(line) > limits.MOST_EVENT_PARTS or self._room < 0:
                    self._check_size(line)
                if not line or (line := line.rstrip(b"\r\n")):
                    return line or None
        except (EOFError, OSError, zlib.error) as error:
            raise Divergence(self._seq + 1, f"The file is cut short or damaged: {error}") from error
        raise Divergence(self._seq + 1, f"More than {limits.MOST_BLANK_LINES:,} lines are blank.")

    def _check_size(self, line: bytes) -> None:
        parts = line.count(b"[") + line.count(b"{")
        if len(line) > limits.LONGEST_EVENT or parts > limits.MOST_EVENT_PARTS:
            raise Divergence(self._seq + 1, "Its line is longer than any event can be.")
        if self._room < 0:
            size = f"more than {limits.TIGHTEST_PACKING} times its size"
            raise Divergence(self._seq + 1, f"The file unpacks to {size}, which is the limit.")


def _heading(line: bytes) -> _Heading | None:
    try:
        return msgspec.json.decode(line, type=_Heading)
    except (ValueError, RecursionError):
        return None
