"""A game: six face-offs between two teams."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.events import ClubId
from rules.core.table import Table
from rules.slapshot.cards import Card
from rules.slapshot.face_off import AWAY, HOME, chance, is_injured
from rules.slapshot.facts import CardInjured, FacedOff, GameDecided


class Side(Struct, frozen=True):
    club: ClubId
    cards: Sequence[Card]
    """In playing order."""


class Result(Struct, frozen=True):
    score: tuple[int, int]
    scorers: tuple[tuple[ClubId, Card], ...]
    injured: tuple[tuple[ClubId, Card], ...]
    """In face-off order, home before away."""
    seq: int


def play_game(table: Table, home: Side, away: Side) -> Result:
    clubs = (home.club, away.club)
    goals, sure = [0, 0], [0, 0]
    scorers, injured, scoring = [], [], []
    for number, cards in enumerate(zip(home.cards, away.cards, strict=True), start=1):
        needed = die = scorer = None
        if attempt := chance(*cards):
            club, needed = clubs[attempt.side], attempt.needed
            if needed:
                die = table.roll("shot", sides=6, who=club, above=needed - 1, rule="face-off")
            else:
                sure[attempt.side] += 1
            if (die or 0) >= (needed or 0):
                scorer = club
                scorers.append((club, cards[attempt.side]))
                goals[attempt.side] += 1
        seq = table.note(
            FacedOff(
                number=number,
                cards=cards,
                needed=needed,
                die=die,
                scorer=scorer,
                score=(goals[HOME], goals[AWAY]),
                rule="face-off",
                because=(table.last,) if die else (),
            )
        )
        if scorer:
            scoring.append(seq)
        for club, card, other in zip(clubs, cards, cards[::-1], strict=True):
            if is_injured(card, by=other):
                table.note(CardInjured(club=club, card=card, rule="bruiser", because=(seq,)))
                injured.append((club, card))
    decided = GameDecided(
        home=home.club,
        away=away.club,
        score=(goals[HOME], goals[AWAY]),
        sure_goals=(sure[HOME], sure[AWAY]),
        rule="game",
        because=tuple(scoring),
    )
    return Result(decided.score, tuple(scorers), tuple(injured), table.note(decided))
