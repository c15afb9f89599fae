"""Reversing a ruling, by undoing each thing that it did. A reversal is reversed the same way."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.errors import Conflict, NotFound
from rules.core.events import Event
from rules.season.entries import PointsAdjusted
from rules.season.office import Office
from rules.season.rulings import acts, facts
from rules.season.rulings.cups import reconsider_tables
from rules.season.rulings.dates import make_way, still_possible
from rules.season.rulings.entries import cancel, restore, was_wiped
from rules.season.rulings.folds import games_left
from rules.season.rulings.games import TOOK_THE_FIELD, follow_up, put
from rules.season.rulings.hearing import Casebook, Hearing
from rules.season.rulings.players import undo_correction
from rules.season.rulings.sanctions import check_is_idle, set_dispensation
from rules.season.rulings.swaps import undo_swap
from rules.season.sport import Sport
from rules.season.state import Fixture

_UNPLAYED = ("scheduled", "open", "locked")


def reverse(office: Office, sport: Sport, reversal: acts.RulingReversed) -> None:
    seq = reversal.ruling
    first, ruling = _first_of_chain(office, seq, before=office.last)
    if isinstance(ruling, acts.GameRuling) and not isinstance(ruling, acts.DispensationGranted):
        hearing = Hearing.on_game(office, sport, ruling.game)
        _check_is_the_last_word(hearing, seq)
        _undo_on_games(hearing, seq)
        return
    hearing = Hearing(office, sport, after=first - 1, season=office.league.season.number)
    _check_is_the_last_word(hearing, seq)
    for number, event in hearing.book.rulings[seq][1]:
        _undo(hearing, number, event)
    if isinstance(ruling, acts.PointsDeducted):
        reconsider_tables(office, sport)


def _first_of_chain(office: Office, seq: int, *, before: int) -> tuple[int, acts.Ruling]:
    """Return the ruling that a run of reversals began with."""
    while True:
        ruling = office.history.event(seq) if seq < before else None
        if not isinstance(ruling, acts.Ruling):
            raise NotFound("no_such_ruling", f"{office.cite(seq)} is no ruling.")
        if not isinstance(ruling, acts.RulingReversed):
            return seq, ruling
        seq, before = ruling.ruling, seq


def _check_is_the_last_word(hearing: Hearing, seq: int) -> None:
    """Rulings on one game are reversed from the last to the first, so that each finds it as it was.

    A later one is out of the way once it has been reversed.
    """
    book, cite = hearing.book, hearing.office.cite
    later = [each for each in book.rulings if seq < each < hearing.office.last]
    if again := [each for each in later if _origin(book, each) == _origin(book, seq)]:
        raise Conflict(
            "already_reversed",
            f"{cite(seq)} has been reversed before. The last word on it is {cite(again[-1])}, "
            "which can be reversed.",
        )
    games = _games_of(book, seq)
    rivals = [each for each in later if games & _games_of(book, each)]
    turns = Counter(_origin(book, each) for each in rivals)
    if standing := [each for each in rivals if turns[_origin(book, each)] % 2]:
        raise Conflict(
            "ruled_since", f"{cite(standing[-1])} is a later ruling on that game. Reverse it first."
        )


def _origin(book: Casebook, seq: int) -> int:
    while seq in book.rulings and isinstance(it := book.rulings[seq][0], acts.RulingReversed):
        seq = it.ruling
    return seq


def _games_of(book: Casebook, seq: int) -> set[str]:
    events = [event for _, event in book.rulings[seq][1]]
    changed = {it.game for it in events if isinstance(it, facts.FixtureChanged) and not it.knock_on}
    return changed | {it.game for it in events if isinstance(it, facts.GameReplaced)}


def _undo_on_games(hearing: Hearing, seq: int) -> None:
    events = [event for _, event in reversed(hearing.book.rulings[seq][1])]
    fixtures, ruled = hearing.season.fixtures, []
    for event in events:
        if isinstance(event, facts.GameReplaced):
            hearing.check_open_season()
            hearing.note(replace(event, game=event.successor, successor=event.game))
        elif isinstance(event, facts.FixtureChanged) and not event.knock_on:
            fixture = fixtures[event.game]
            put(hearing, fixture, _status_before(hearing, seq, fixture, event))
        else:
            continue
        ruled.append(fixtures[event.game])
    if not hearing.is_closed:
        _bring_forward(hearing, events)
    follow_up(hearing, next(each for each in ruled if not each.replaced_by))


def _status_before(
    hearing: Hearing, seq: int, fixture: Fixture, change: facts.FixtureChanged
) -> facts.Status:
    before = change.before
    if change.after.stage in _UNPLAYED and fixture.stage not in _UNPLAYED:
        if before.stage != "cancelled":
            raise Conflict("too_late", f"{fixture.game} has been settled since. Rule on it afresh.")
        # It is a replay. One that has begun has a log, and stays on record as void.
        has_log = fixture.stage in TOOK_THE_FIELD
        return facts.Status.of(fixture).bare("void" if has_log else "cancelled")
    if before.stage == "frozen" and hearing.book.moved_on_at > seq:
        raise Conflict("too_late", f"The league has moved on without {fixture.game}. Replay it.")
    if before.stage in _UNPLAYED:
        hearing.check_open_season()
        return still_possible(hearing.league, fixture, before)
    return before


def _bring_forward(hearing: Hearing, events: Iterable[Event]) -> None:
    """Games that made way go back to their dates, where they still can."""
    for event in events:
        if isinstance(event, facts.FixtureChanged) and event.knock_on:
            fixture = hearing.season.fixtures[event.game]
            if fixture.is_to_come and event.before.stage in _UNPLAYED:
                status = still_possible(hearing.league, fixture, event.before)
                if status.week < fixture.week:
                    make_way(hearing.office, fixture, status)


def _undo(hearing: Hearing, seq: int, event: Event) -> None:
    office = hearing.office
    match event:
        case facts.EntryChanged():
            _check_can_change(hearing, event.entry)
            (cancel if event.sign > 0 else restore)(hearing, event.entry)
        case facts.AbsenceCorrected():
            _undo_absence(hearing, seq, event)
        case facts.DispensationSet():
            if event.game not in hearing.season.fixtures:
                raise Conflict("too_late", f"{event.game} is in a season that is closed.")
            set_dispensation(office, replace(event, granted=not event.granted))
        case facts.PlayerAmended():
            undo_correction(office, event)
        case facts.LinksChanged():
            undo_swap(office, event)
        case _ if seq in hearing.book.entries:
            _check_can_change(hearing, seq)
            cancel(hearing, seq)


def _check_can_change(hearing: Hearing, seq: int) -> None:
    league, entry = hearing.league, hearing.book.entries[seq]
    if isinstance(entry, facts.Absences):
        if player := league.players.get(entry.player):
            check_is_idle(league, player)
    elif entry.club not in league.clubs:
        raise Conflict("too_late", "The club that it was about has left the league.")
    elif isinstance(entry, PointsAdjusted) and (
        league.season.ended or seq < league.openings[league.season.number]
    ):
        raise Conflict("season_closed", "That season is closed, and its tables stand for good.")


def _undo_absence(hearing: Hearing, seq: int, event: facts.AbsenceCorrected) -> None:
    player = hearing.league.players.get(event.player)
    if player is None or was_wiped(hearing, event.kind, event.competition, since=seq):
        raise Conflict("too_late", f"That {event.kind} would be over by now in any case.")
    if cancelled := hearing.book.cancelled.get(event.entry):
        raise Conflict(
            "ruled_since",
            f"{cancelled[1].cause} has cancelled that {event.kind}. Reverse it first.",
        )
    check_is_idle(hearing.league, player)
    change = max(-event.change, -games_left(player, event.entry))
    hearing.note(replace(event, change=change, cause=hearing.office.cause))
