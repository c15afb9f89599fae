"""Keeps injuries, suspensions and the ledger."""

from collections import Counter, defaultdict

from django.db.models import F

from league.projections import rows
from league.projections.models import AbsenceRow, PostingRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.season import entries, facts
from rules.season.rulings.facts import AbsenceCorrected, EntryChanged, Money
from rules.season.rulings.folds import games_left
from rules.season.state import League


class EntriesProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._absences: list[AbsenceRow] = []
        self._games_left: dict[int, int] = {}
        self._postings: list[PostingRow] = []
        self._lengthened = Counter[int]()
        self._cancelled_by: dict[int, int | None] = {}

    @sees
    def _ruled_out(self, seq: int, event: entries.AbsenceEntry) -> None:
        self._absences.append(rows.absence_row(self._league, seq, event))

    @sees
    def _served(self, seq: int, event: facts.AbsencesShortened) -> None:
        self._games_left |= {each.entry: each.games_left for each in event.absences}

    @sees
    def _corrected(self, seq: int, event: AbsenceCorrected) -> None:
        self._games_left[event.entry] = games_left(self._league.players[event.player], event.entry)
        self._lengthened[event.entry] += event.change

    @sees
    def _paid(self, seq: int, event: entries.Fined | entries.Paid | entries.PaidToClub) -> None:
        self._postings += rows.posting_rows(self._league, seq, event)

    @sees
    def _changed(self, seq: int, event: EntryChanged) -> None:
        """Money goes back by a posting of its own, so that no statement of the past changes."""
        is_restored = event.sign > 0
        ruling = int(event.cause.rpartition("#")[2])
        self._cancelled_by[event.entry] = None if is_restored else ruling
        if isinstance(event.was, Money):
            reason = f"{'Restored' if is_restored else 'Cancelled'}: {event.was.reason}"
            for row in rows.posting_rows(self._league, seq, event.was):
                row.amount, row.corrects = event.sign * row.amount, event.entry
                row.reason, row.rule, row.cause = reason, event.rule, event.cause
                self._postings.append(row)
        elif isinstance(event.was, entries.AbsenceEntry):
            self._games_left[event.entry] = event.left if is_restored else 0

    def save(self) -> None:
        for batch in (self._absences, self._postings):
            upsert(self._league.slug, batch)
        self._save_what_is_left()
        self._save_corrections()

    def _save_corrections(self) -> None:
        slug = self._league.slug
        for entry, ruling in self._cancelled_by.items():
            AbsenceRow.objects.filter(league=slug, entry=entry).update(cancelled_by=ruling)
            PostingRow.objects.filter(league=slug, entry=entry).update(cancelled_by=ruling)
        for entry, games in self._lengthened.items():
            AbsenceRow.objects.filter(league=slug, entry=entry).update(games=F("games") + games)

    def _save_what_is_left(self) -> None:
        entries_by_games_left = defaultdict(list)
        for entry, left in self._games_left.items():
            entries_by_games_left[left].append(entry)
        for left, served in entries_by_games_left.items():
            absences = AbsenceRow.objects.filter(league=self._league.slug, entry__in=served)
            absences.update(games_left=left)
