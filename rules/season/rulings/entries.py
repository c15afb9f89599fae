"""Cancelling and restoring entries. Each is either in force or not, so none is undone twice."""

from rules.season import entries
from rules.season.competitions.corrections import RULE
from rules.season.rulings import facts
from rules.season.rulings.folds import competition_of, games_left, kind_of, record_of
from rules.season.rulings.hearing import Hearing
from rules.season.state import LEAGUE, AbsenceKind


def cancel(hearing: Hearing, seq: int) -> None:
    entry = hearing.book.entries[seq]
    if seq not in hearing.book.cancelled and _can_change(hearing, entry):
        left, cause = what_is_left(hearing, seq), hearing.office.cause
        hearing.note(facts.EntryCancelled(entry=seq, was=entry, left=left, cause=cause, rule=RULE))


def restore(hearing: Hearing, seq: int, *, served: int = 0) -> None:
    """It takes up where it left off, less any games that were `served` in its stead."""
    entry = hearing.book.entries[seq]
    if seq in hearing.book.cancelled and _can_change(hearing, entry):
        left, cause = what_is_left(hearing, seq) - served, hearing.office.cause
        hearing.note(facts.EntryRestored(entry=seq, was=entry, left=left, cause=cause, rule=RULE))


def what_is_left(hearing: Hearing, seq: int) -> int:
    """Return the games or disciplinary points that an entry stands for, or would if restored."""
    entry = hearing.book.entries[seq]
    if not isinstance(entry, facts.Cards | facts.Absences):
        return 0
    if not (player := hearing.league.players.get(entry.player)):
        return 0
    competition = competition_of(entry)
    if seq in hearing.book.cancelled:
        when, cancelled = hearing.book.cancelled[seq]
        kind = "suspension" if isinstance(entry, facts.Cards) else kind_of(entry)
        return 0 if was_wiped(hearing, kind, competition, since=when) else cancelled.left
    if isinstance(entry, facts.Cards):
        return record_of(player, competition).get(seq, 0)
    return games_left(player, seq)


def was_wiped(hearing: Hearing, kind: AbsenceKind, competition: str | None, *, since: int) -> bool:
    """Whether a new season has cleared such bans, and the cards that lead to them."""
    return kind == "suspension" and competition in (None, LEAGUE) and hearing.book.wiped_at > since


def _can_change(hearing: Hearing, entry: facts.Cancellable) -> bool:
    """A club that has left the league has settled its account."""
    is_money = isinstance(entry, entries.Fined | entries.Paid)
    return not is_money or entry.club in hearing.league.clubs
