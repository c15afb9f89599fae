"""The half of a batch that plays. It knows no database, and so can be sent to any process."""

from hashlib import sha256
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

Part = TypeVar("Part")


class Plan(Struct, Generic[Part], frozen=True, dict=True):
    """All that a batch's chunks share, in fields that can be written as JSON.

    Its module must not need Django. A process keeps one plan for many chunks, so costly
    setting up belongs in a `cached_property`.
    """

    part_type: ClassVar[Any]
    """The type that `play` returns."""

    @property
    def chunks(self) -> int:
        """How many there are. It follows from the request, and never from the workers."""
        raise NotImplementedError

    def play(self, chunk: int) -> Part:
        """Play a chunk, counted from 0. The result depends on the plan and the number alone."""
        raise NotImplementedError

    def play_encoded(self, chunk: int) -> bytes:
        return msgspec.json.encode(self.play(chunk))

    def decode_part(self, encoded: bytes) -> Part:
        part: Part = msgspec.json.decode(encoded, type=self.part_type)
        return part


def key_for(seed: str, *labels: str | int) -> bytes:
    """Return a dice key of its own for one run of a batch, or for one game of a run."""
    return sha256(msgspec.json.encode(["batch", seed, *labels])).digest()


def chunks_for(runs: int, size: int) -> int:
    return -(-runs // size)


def runs_in(chunk: int, runs: int, size: int) -> range:
    """Return the numbers of a chunk's runs, when each chunk but the last has `size` of them."""
    return range(runs)[chunk * size : (chunk + 1) * size]
