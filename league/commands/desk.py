"""The one path by which a league changes: lock, load, decide, append, project."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from games import log
from games.play import OPENING_CODEC
from games.rulebooks import revisions
from games.vault import Vault
from league import hosting
from league.access.viewer import Viewer
from league.deadlines.questions import time_new_questions
from league.deadlines.turns import set_first_deadline
from league.projections.kept import keep_league, take_league
from league.projections.projector import Projector
from league.projections.snapshots import Loaded, load_checkpoint, save_snapshot
from rules.core.events import Input
from rules.season.clerk import LiveClerk
from rules.season.decisions import LEAGUE_CODEC
from rules.season.inputs import OrdersSealed

_SNAPSHOT_EVERY = 400
"""Events. Folding this many costs about as much as reading a snapshot."""


class Desk(LiveClerk):
    """A league under its lock. What is entered here is stored when the `with` block ends."""

    vault: Vault

    def __init__(self, slug: str) -> None:
        self.tip = log.tip(slug)
        """The end of the league's stream, as it was last stored."""
        league, self._snapshot = take_league(self.tip)
        self.now = timezone.now()
        """Read under the lock, as an earlier time might name a beacon round that is out."""
        # A league that has only just been founded needs its rows, even if nothing is entered.
        self._projector = Projector(league, ready=not league.season.number)
        super().__init__(
            league,
            revisions(league.rulebook),
            Vault(slug),
            last=self.tip.events,
            watch=self._projector.see,
            stored=lambda seq: map(LEAGUE_CODEC.decode, log.read(slug, after=seq)),
            checkpoints=partial(load_checkpoint, slug),
        )

    def enter(self, event: Input) -> int:
        # Most writes are orders, which change nothing but their own seal.
        if not isinstance(event, OrdersSealed):
            self._projector.get_ready()
        return super().enter(event)

    def save(self) -> None:
        league = self.league
        appender = log.Appender(league.slug)
        # Games go first: `log.history` counts on that.
        for game, events in self.opened.items():
            appender.add_events(log.Tip.empty(game), events, OPENING_CODEC)
        self.tip = appender.add_events(self.tip, self.table.events, LEAGUE_CODEC)
        appender.save()
        self.vault.save()
        self._projector.save()
        if not self._snapshot or self.tip.events - self._snapshot.seq >= _SNAPSHOT_EVERY:
            self._snapshot = save_snapshot(league, self.tip.events)
        keep_league(Loaded(league, self._snapshot), self.tip)


@contextmanager
def desk_of(slug: str) -> Iterator[Desk]:
    """Give the league for one transaction. If the block raises, nothing at all is written.

    A turn or a question that the block opens gets its deadline in the same transaction.
    Afterwards `desk.league` can be read until this thread next asks for the league.
    """
    with transaction.atomic():
        hosting.lock(slug)
        desk = Desk(slug)
        turn = desk.league.turn
        yield desk
        if desk.league.turn != turn:
            set_first_deadline(desk, desk.now)
        time_new_questions(desk, desk.now)
        desk.save()


@contextmanager
def desk_for(viewer: Viewer) -> Iterator[Desk]:
    """As `desk_of`, for a person. A commissioner who is being removed slips no last change in."""
    with desk_of(viewer.league) as desk:
        viewer.check_in_office()
        yield desk


@contextmanager
def rehearsal(dry_run: bool) -> Iterator[None]:
    """Run a block as one transaction, and undo it afterwards if it is only a dry run."""
    with transaction.atomic():
        yield
        transaction.set_rollback(dry_run)
