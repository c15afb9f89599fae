"""Keeps injuries, suspensions, the ledger and rulings."""

from collections import defaultdict

from league.projections import rows
from league.projections.models import AbsenceRow, PostingRow, RulingRow
from league.projections.storage import upsert
from rules.core.events import Event
from rules.season import entries, facts
from rules.season.state import League


class EntriesProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._absences: list[AbsenceRow] = []
        self._games_left: dict[int, int] = {}
        self._postings: list[PostingRow] = []
        self._rulings: list[RulingRow] = []

    def see(self, seq: int, event: Event) -> None:
        match event:
            case entries.AbsenceEntry():
                self._absences.append(rows.absence_row(self._league, seq, event))
            case facts.AbsencesShortened():
                self._games_left |= {each.entry: each.games_left for each in event.absences}
            case entries.Fined() | entries.Paid() | entries.PaidToClub():
                self._postings += rows.posting_rows(self._league, seq, event)
            case _ if type(event) in rows.RULINGS:
                self._rulings.append(rows.ruling_row(self._league, seq, event))

    def save(self) -> None:
        for batch in (self._absences, self._postings, self._rulings):
            upsert(self._league.slug, batch)
        self._save_what_is_left()

    def _save_what_is_left(self) -> None:
        entries_by_games_left = defaultdict(list)
        for entry, games_left in self._games_left.items():
            entries_by_games_left[games_left].append(entry)
        absences = AbsenceRow.objects.filter(league=self._league.slug)
        for games_left, served in entries_by_games_left.items():
            absences.filter(entry__in=served).update(games_left=games_left)
