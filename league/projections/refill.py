"""Making a league's read models again from its log, and telling whether they changed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import TypeAlias

import msgspec

from games import log
from league.projections.models import PROJECTIONS, LuckSums
from league.projections.projector import Projector
from league.projections.snapshots import founded, load_league, read_snapshot, save_snapshot
from rules.season.decisions import LEAGUE_CODEC
from rules.season.fold import fold
from rules.season.inputs import SeasonOpened

Fingerprints: TypeAlias = Counter[str]
"""A number for each table and season, which changes if any row of it does."""


def refill(slug: str) -> None:
    """Drop the league's rows and its snapshot, and fold its whole stream. It must be locked."""
    for model in PROJECTIONS:
        model._default_manager.filter(league=slug).delete()
    LuckSums.objects.filter(league=slug).delete()
    league, seq = founded(slug), 1
    projector = Projector(league)
    for seq, line in enumerate(log.read(slug, after=1), start=2):
        event = LEAGUE_CODEC.decode(line)
        if isinstance(event, SeasonOpened):
            # One season at a time, so that memory does not grow with the league's age.
            projector.save()
            projector = Projector(league)
        fold(league, seq, event)
        projector.see(seq, event)
    projector.save()
    save_snapshot(league, seq)


def fingerprints(slug: str) -> Fingerprints:
    found: Fingerprints = Counter()
    for model in PROJECTIONS:
        table = model.__name__.removesuffix("Row").lower()
        rows: Iterable[Mapping[str, object]] = (
            model._default_manager.filter(league=slug).values().iterator()
        )
        for row in rows:
            dated = "season" in row and table != "league"
            name = f"{table} rows of season {row['season']}" if dated else f"{table} rows"
            found[name] += _hash(row)
    try:
        read_snapshot(slug)
        found["snapshot"] = _hash(msgspec.to_builtins(load_league(slug).league, str_keys=True))
    except (ValueError, LookupError):
        found["snapshot"] = 0
    return found


def _hash(value: object) -> int:
    return int.from_bytes(sha256(msgspec.json.encode(value, order="sorted")).digest())
