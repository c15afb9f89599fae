"""Loading a league's state: its latest snapshot, then the events after it."""

from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple
from zlib import crc32

import msgspec
from django.db.models import QuerySet

from games import log, writing
from games.prepared import prepared
from league.hosting import no_such_league
from league.projections.models import CheckpointRow, Snapshot
from rules.core.packing import Damaged
from rules.season.decisions import LEAGUE_CODEC
from rules.season.fold import fold, found
from rules.season.history import packed, unpacked
from rules.season.inputs import LeagueFounded
from rules.season.state import League


class Mark(NamedTuple):
    """Tells one snapshot of a league from another."""

    seq: int
    """The event that it was taken after."""
    checksum: int


class Loaded(NamedTuple):
    league: League
    snapshot: Mark | None
    """The one that it was made from."""


def load_league(slug: str) -> Loaded:
    """Return the league as it stands. It is the caller's own copy."""
    try:
        league, mark = read_snapshot(slug) or (founded(slug), None)
    except (Damaged, msgspec.DecodeError):
        league, mark = founded(slug), None
    return Loaded(brought_on(league, mark.seq if mark else 1), mark)


def load_league_at(slug: str, seq: int) -> League:
    """Return the league as it stood just after an event."""
    return brought_on(*load_checkpoint(slug, seq), until=seq)


def brought_on(league: League, after: int, until: int | None = None) -> League:
    """Fold the stored events that follow number `after` into a league, and return it."""
    for seq, line in enumerate(log.read(league.slug, after=after, until=until), start=after + 1):
        fold(league, seq, LEAGUE_CODEC.decode(line))
    return league


def read_snapshot(slug: str) -> Loaded | None:
    """Return the league as its snapshot has it. Raises `Damaged` or `DecodeError`."""
    for seq, checksum, state in _snapshot(slug, state_shape()):
        if crc32(state) != checksum:
            raise Damaged("The snapshot is not as it was saved.")
        return Loaded(unpacked(bytes(state)), Mark(seq, checksum))
    return None


def snapshot_mark(slug: str) -> Mark | None:
    return next(map(Mark._make, _mark(slug, state_shape())), None)


@prepared
def _snapshot(slug: str, shape: str) -> "QuerySet[Snapshot, tuple[int, int, Any]]":
    return Snapshot.objects.filter(league=slug, shape=shape).values_list("seq", "checksum", "state")


@prepared
def _mark(slug: str, shape: str) -> "QuerySet[Snapshot, tuple[int, int]]":
    return Snapshot.objects.filter(league=slug, shape=shape).values_list("seq", "checksum")


def founded(slug: str) -> League:
    """Return the league as it stood after its first event."""
    line = log.line(slug, 1)
    founding = LEAGUE_CODEC.decode(line) if line else None
    if not isinstance(founding, LeagueFounded):
        raise no_such_league(slug)
    return found(founding)


def save_snapshot(league: League, seq: int) -> Mark:
    state = packed(league)
    mark = Mark(seq, crc32(state))
    row = {"league_id": league.slug, "shape": state_shape(), "state": state, **mark._asdict()}
    writing.upsert(Snapshot, [row])
    return mark


def checkpoint(league: League, seq: int) -> CheckpointRow:
    """Return the league as a row that stays when it moves on."""
    return CheckpointRow(seq=seq, shape=state_shape(), state=packed(league))


def load_checkpoint(slug: str, until: int) -> tuple[League, int]:
    """Return the league at its last checkpoint up to an event, or else as it was founded."""
    rows = CheckpointRow.objects.filter(league=slug, shape=state_shape(), seq__lte=until)
    row = rows.order_by("-seq").first()
    return (unpacked(bytes(row.state)), row.seq) if row else (founded(slug), 1)


@cache
def state_shape() -> str:
    """A saved state is read only if it has this shape."""
    return sha256(msgspec.json.encode(msgspec.json.schema(League))).hexdigest()
