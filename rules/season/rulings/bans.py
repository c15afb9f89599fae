"""Bans that add up from the cards of several games, when some of those cards come or go.

A player's record is added up again, card by card. A ban that is no longer reached is cancelled,
and one that a later card now reaches is imposed. Games served on the one count towards the other.
"""

from collections.abc import Mapping
from functools import partial

from rules.core.events import PlayerId
from rules.season.competitions.discipline import Barred
from rules.season.entries import Suspended
from rules.season.facts import AbsencesShortened, Remaining
from rules.season.rulings import facts
from rules.season.rulings.entries import cancel, restore, what_is_left
from rules.season.rulings.folds import competition_of, record_of
from rules.season.rulings.hearing import Hearing


def card_behind(hearing: Hearing, entry: facts.Cancellable) -> int | None:
    """Return the card that brought a ban, if it is a ban that cards added up to."""
    card = max(entry.because, default=0) if isinstance(entry, Suspended) else 0
    return card if isinstance(hearing.book.entries.get(card), facts.Cards) else None


def add_up_again(
    hearing: Hearing, player: PlayerId, competition: str | None, before: Mapping[int, int]
) -> None:
    """Bring a player's bans into line with his record, which was `before`."""
    book, record = hearing.book, record_of(hearing.league.players[player], competition)
    old, new = _bans_due(hearing, before, competition), _bans_due(hearing, record, competition)
    changed = sorted(card for card in old.keys() | new.keys() if old.get(card) != new.get(card))
    bans = {
        seq: (card, entry.games)
        for seq, entry in book.entries.items()
        if isinstance(entry, Suspended) and (card := card_behind(hearing, entry)) in changed
    }
    known = {terms: seq for seq, terms in bans.items()}
    due = [(card, new[card]) for card in changed if new.get(card)]

    def served_of(seq: int) -> int:
        return max(0, bans[seq][1] - what_is_left(hearing, seq))

    lapsed = [seq for seq in bans if seq not in book.cancelled]
    credit = sum(map(served_of, lapsed))
    for seq in lapsed:
        cancel(hearing, seq)
    credit = max(0, credit - sum(served_of(known[terms]) for terms in due if terms in known))
    for card, games in due:
        earlier = known.get((card, games))
        served = min(credit, what_is_left(hearing, earlier) if earlier else games)
        credit -= served
        if earlier:
            restore(hearing, earlier, served=served)
        else:
            _impose(hearing, card, record, games, served)


def _bans_due(
    hearing: Hearing, record: Mapping[int, int], competition: str | None
) -> dict[int, int]:
    """Return the games that each card of a record brings."""
    due, total = {}, 0
    for card, points in sorted(record.items()):
        due[card] = hearing.sport.ban_games(hearing.league, competition, total, total + points)
        total += points
    return due


def _impose(hearing: Hearing, seq: int, record: Mapping[int, int], games: int, served: int) -> None:
    card = hearing.book.entries[seq]
    assert isinstance(card, facts.Cards)
    cards, competition = tuple(each for each in sorted(record) if each <= seq), competition_of(card)
    kind = partial(Barred, competition=competition) if competition else partial(Suspended)
    ban = kind(
        club=hearing.league.players[card.player].club or card.club,
        player=card.player,
        games=games,
        reason=f"Reached {sum(record[each] for each in cards)} disciplinary points",
        cause=card.cause,
        because=cards,
        rule=card.rule,
    )
    entry = hearing.note(ban)
    if served:
        left = Remaining(player=card.player, entry=entry, games_left=games - served)
        hearing.note(AbsencesShortened(absences=(left,), rule=card.rule))
