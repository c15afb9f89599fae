"""Keeps the ways into the log: what each event caused, where weeks begin, and checkpoints."""

from league.projections.models import CheckpointRow, LinkRow, WeekStartRow
from league.projections.parts import Part, sees
from league.projections.snapshots import checkpoint
from league.projections.storage import upsert
from rules.core.events import Fact, Input
from rules.season.entries import Entry, ResultEntered
from rules.season.facts import TablePublished
from rules.season.inputs import SeasonOpened
from rules.season.moving_in.events import SeasonJoined
from rules.season.rare_events import ImmunityDecided
from rules.season.rulings.facts import FixtureChanged
from rules.season.shape.forfeits import GameAwarded
from rules.season.state import League


class HistoryProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._week = league.season.number, league.season.week
        self._links: list[LinkRow] = []
        self._weeks: list[WeekStartRow] = []
        self._checkpoints: list[CheckpointRow] = []

    @sees
    def _any(self, seq: int, event: Input | Fact) -> None:
        season = self._league.season
        if (season.number, season.week) != self._week:
            self._week = season.number, season.week
            self._weeks.append(WeekStartRow(first=seq, season=season.number, week=season.week))

    @sees
    def _opened(self, seq: int, event: SeasonOpened | SeasonJoined) -> None:
        self._checkpoints.append(checkpoint(self._league, seq))

    @sees
    def _linked(self, seq: int, event: Entry | TablePublished | ImmunityDecided) -> None:
        self._links.append(
            LinkRow(
                seq=seq,
                type=event.type_name(),
                subject=_subject(event),
                cause=getattr(event, "cause", ""),
                about=getattr(event, "entry", None),
            )
        )

    def save(self) -> None:
        for batch in (self._links, self._weeks, self._checkpoints):
            upsert(self._league.slug, batch)


def _subject(fact: Fact) -> str:
    if isinstance(fact, TablePublished):
        return str(fact.division)
    if isinstance(fact, ResultEntered | GameAwarded | FixtureChanged):
        return fact.game
    return str(getattr(fact, "club", ""))
