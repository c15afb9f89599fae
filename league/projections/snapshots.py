"""Loading a league's state: its latest snapshot, then the events after it."""

from functools import cache
from hashlib import sha256
from typing import NamedTuple

import msgspec

from games import log
from league.hosting import no_such_league
from league.projections.models import CheckpointRow, Snapshot
from rules.season.decisions import LEAGUE_CODEC
from rules.season.fold import fold, found
from rules.season.history import packed, unpacked
from rules.season.inputs import LeagueFounded
from rules.season.state import League

_decode = msgspec.msgpack.Decoder(League).decode


class Loaded(NamedTuple):
    league: League
    snapshot_at: int
    """The event that the snapshot was taken after, or 0 if there was none."""


def load_league(slug: str) -> Loaded:
    """Return the league as it stands. It is the caller's own copy."""
    try:
        snapshot = read_snapshot(slug)
    except msgspec.DecodeError:
        snapshot = None
    league, seq = snapshot or (founded(slug), 1)
    return Loaded(_brought_on(league, seq), seq if snapshot else 0)


def load_league_at(slug: str, seq: int) -> League:
    """Return the league as it stood just after an event."""
    return _brought_on(*load_checkpoint(slug, seq), until=seq)


def _brought_on(league: League, after: int, until: int | None = None) -> League:
    for seq, line in enumerate(log.read(league.slug, after=after, until=until), start=after + 1):
        fold(league, seq, LEAGUE_CODEC.decode(line))
    return league


def read_snapshot(slug: str) -> Loaded | None:
    """Return the league as its snapshot has it. A damaged one raises `DecodeError`."""
    snapshot = Snapshot.objects.filter(league=slug, shape=_shape()).first()
    return Loaded(_decode(snapshot.state), snapshot.seq) if snapshot else None


def founded(slug: str) -> League:
    """Return the league as it stood after its first event."""
    line = log.line(slug, 1)
    founding = LEAGUE_CODEC.decode(line) if line else None
    if not isinstance(founding, LeagueFounded):
        raise no_such_league(slug)
    return found(founding)


def save_snapshot(league: League, seq: int) -> None:
    state = msgspec.msgpack.encode(league)
    Snapshot(league_id=league.slug, seq=seq, shape=_shape(), state=state).save()


def checkpoint(league: League, seq: int) -> CheckpointRow:
    """Return the league as a row that stays when it moves on."""
    return CheckpointRow(seq=seq, shape=_shape(), state=packed(league))


def load_checkpoint(slug: str, until: int) -> Loaded:
    """Return the league at its last checkpoint up to an event, or else as it was founded."""
    rows = CheckpointRow.objects.filter(league=slug, shape=_shape(), seq__lte=until)
    row = rows.order_by("-seq").first()
    return Loaded(unpacked(bytes(row.state)), row.seq) if row else Loaded(founded(slug), 1)


@cache
def _shape() -> str:
    return sha256(msgspec.json.encode(msgspec.json.schema(League))).hexdigest()
