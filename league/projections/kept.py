"""The leagues that a thread last wrote to, kept so that its next write need not decode them.

What is kept is never trusted. It is used only if the log still leads to it, and the snapshot is
still the one that it knows. So a rollback, a rebuild or another process needs to tell nobody.
"""

from threading import local
from typing import NamedTuple

from games import log
from league.projections.snapshots import Loaded, brought_on, load_league, snapshot_mark

_MOST = 4
"""For each thread. A football league of 36 clubs takes about 3 MB."""


class _Kept(NamedTuple):
    loaded: Loaded
    tip: log.Tip


class _Shelf(local):
    """Each thread has its own, so a league holds still for a command that has left its lock."""

    def __init__(self) -> None:
        self.leagues: dict[str, _Kept] = {}


_shelf = _Shelf()


def take_league(tip: log.Tip) -> Loaded:
    """Return the locked league whose stream ends there. It is kept no longer, so it may change."""
    slug = tip.stream
    kept = _shelf.leagues.pop(slug, None)
    if kept is None or kept.loaded.snapshot != snapshot_mark(slug):
        return load_league(slug)
    if kept.tip != tip:
        if kept.tip.events >= tip.events or kept.tip != log.tip_at(slug, kept.tip.events):
            return load_league(slug)
        brought_on(kept.loaded.league, kept.tip.events)
    return kept.loaded


def keep_league(loaded: Loaded, tip: log.Tip) -> None:
    """Keep a league as it stands at that end of its stream."""
    leagues = _shelf.leagues
    leagues[tip.stream] = _Kept(loaded, tip)
    if len(leagues) > _MOST:
        del leagues[next(iter(leagues))]
