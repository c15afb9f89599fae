"""Keeps the ways into the log: what each event caused, where weeks begin, and checkpoints."""

from league.projections.models import CheckpointRow, LinkRow, WeekStartRow
from league.projections.snapshots import checkpoint
from league.projections.storage import upsert
from rules.core.events import Event, Fact
from rules.season.facts import TablePublished
from rules.season.inputs import SeasonOpened
from rules.season.state import League


class HistoryProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._week = league.season.number, league.season.week
        self._links: list[LinkRow] = []
        self._weeks: list[WeekStartRow] = []
        self._checkpoints: list[CheckpointRow] = []

    def see(self, seq: int, event: Event) -> None:
        season = self._league.season
        if (season.number, season.week) != self._week:
            self._week = season.number, season.week
            self._weeks.append(WeekStartRow(first=seq, season=season.number, week=season.week))
        if isinstance(event, SeasonOpened):
            self._checkpoints.append(checkpoint(self._league, seq))
        if isinstance(event, Fact):
            cause, about = getattr(event, "cause", ""), getattr(event, "entry", None)
            if cause or about or isinstance(event, TablePublished):
                kind, subject = event.type_name(), _subject(event)
                self._links.append(
                    LinkRow(seq=seq, type=kind, subject=subject, cause=cause, about=about)
                )

    def save(self) -> None:
        for batch in (self._links, self._weeks, self._checkpoints):
            upsert(self._league.slug, batch)


def _subject(fact: Fact) -> str:
    if isinstance(fact, TablePublished):
        return str(fact.division)
    return str(getattr(fact, "game" if hasattr(fact, "score") else "club", ""))
