"""A stream as it is handed to an auditor, from the database or from an archive."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from games.signatures import Receipt


class Stretch(Struct, frozen=True, kw_only=True):
    """Consecutive lines of a league's stream, up to a head that its host signed."""

    after: Annotated[int, Meta(ge=0)]
    start: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    """The head after event `after`."""
    lines: tuple[str, ...]
    signed: Receipt


class Link(Struct, frozen=True, kw_only=True):
    """What ties one game to its league."""

    predictable: bool
    """Whether the league was founded with a seed. It is the host's word, and is not signed."""
    stretches: Annotated[tuple[Stretch, ...], Meta(min_length=1)]


class Stream(Struct, frozen=True, kw_only=True):
    """`events` and `head` are only claims. `lines` may be readable just once."""

    id: str
    events: int
    head: str
    lines: Iterable[bytes]
    signed: Receipt | None = None
    """The host's receipt for the whole of a league's stream."""
    charts: Mapping[str, str] | None = None
    """The chart files of a game that travels without its league."""
    link: Link | None = None
    board_game: int | None = None
    """Set if a board travels for the sake of one of its games, counted from 1."""
