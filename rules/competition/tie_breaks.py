"""How clubs that are level on points are put in order, and how a table says so."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, Protocol, TypeAlias

from msgspec import Struct

from rules.core.events import ClubId
from rules.core.visibility import Public, Record

Criterion: TypeAlias = Literal[
    "goal_difference",
    "goals_scored",
    "wins",
    "wins_without_shootouts",
    "head_to_head",
    "head_to_head_goal_difference",
    "head_to_head_goals_scored",
    "lots",
]

BoardResult: TypeAlias = Literal["finalist", "final_place", "preliminary_wins"]
"""What places a club in a tournament, where points do not."""

_LOT_SIDES = 1000

_PHRASES = {
    "goal_difference": "goal difference {signed}",
    "goals_scored": "goals scored {value}",
    "wins": "wins {value}",
    "wins_without_shootouts": "wins without shoot-outs {value}",
    "head_to_head": "head-to-head points {value}",
    "head_to_head_goal_difference": "head-to-head goal difference {signed}",
    "head_to_head_goals_scored": "head-to-head goals scored {value}",
    "lots": "lot {value}",
    "club_number": "club number",
    "finalist": "in the final",
    "final_place": "place {value} in the final",
    "preliminary_wins": "out with {value} wins at a preliminary board",
}


class TieBreak(Record, frozen=True, kw_only=True):
    """A criterion that parted a club from some of those level with it, and the club's figure.

    The higher figure goes first, except for `club_number`, where it is the club's place in the
    list of the division's clubs.
    """

    criterion: Public[Criterion | Literal["club_number"] | BoardResult]
    value: Public[int]


class Lots(Protocol):
    """Where lots are drawn. Any table will do."""

    def roll(self, purpose: str, *, sides: int, who: ClubId) -> int: ...


class KeptLots:
    """Gives each club the lots that it has drawn before, and rolls only those that it has not."""

    def __init__(self, table: Lots, kept: Mapping[ClubId, Sequence[int]]) -> None:
        self._table = table
        self._kept = {club: iter(lots) for club, lots in kept.items()}

    def roll(self, purpose: str, *, sides: int, who: ClubId) -> int:
        kept = next(self._kept[who], None) if who in self._kept else None
        return kept or self._table.roll(purpose, sides=sides, who=who)


Placing: TypeAlias = tuple[ClubId, tuple[TieBreak, ...]]

Measure: TypeAlias = Callable[[Criterion, Sequence[ClubId] | None], Mapping[ClubId, int]]
"""Gives each club's figure in a mini-league of some clubs, or in the whole table for None."""


def in_words(decided_by: Sequence[TieBreak]) -> str:
    """Return the note for a table's row, which is empty if the club is level with no other.

    >>> in_words([TieBreak(criterion="goal_difference", value=12)])
    'goal difference +12'
    """
    return ", then ".join(
        _PHRASES[step.criterion].format(
            value=step.value, signed=f"{step.value:+}" if step.value else "0"
        )
        for step in decided_by
    )


class TieBreaker(Struct, frozen=True, kw_only=True):
    """One table's procedure for breaking ties."""

    clubs: Sequence[ClubId]
    """The whole division, in number order."""
    criteria: Sequence[Criterion]
    restart: bool
    measure: Measure
    lots: Lots | None

    def place(self, tied: Sequence[ClubId]) -> Iterator[Placing]:
        """Yield clubs that are level on points, best first, each with what decided its place."""
        return self._place(tied, self.criteria, None, ())

    def _place(
        self,
        tied: Sequence[ClubId],
        criteria: Sequence[Criterion],
        mini_league: Sequence[ClubId] | None,
        so_far: tuple[TieBreak, ...],
    ) -> Iterator[Placing]:
        if len(tied) == 1:
            yield tied[0], so_far
            return
        if not criteria or criteria[0] == "lots":
            yield from self._last_resort(tied, self.lots if criteria else None, so_far)
            return
        criterion, rest = criteria[0], criteria[1:]
        mini_league = (mini_league or tied) if criterion.startswith("head_to_head") else None
        groups = level_groups(tied, self.measure(criterion, mini_league))
        if len(groups) == 1:
            yield from self._place(tied, rest, mini_league, so_far)
            return
        if self.restart:
            rest, mini_league = self.criteria, None
        for value, group in groups:
            step = TieBreak(criterion=criterion, value=value)
            yield from self._place(group, rest, mini_league, (*so_far, step))

    def _last_resort(
        self, tied: Sequence[ClubId], lots: Lots | None, so_far: tuple[TieBreak, ...]
    ) -> Iterator[Placing]:
        if lots is None:
            for club in tied:
                step = TieBreak(criterion="club_number", value=self.clubs.index(club) + 1)
                yield club, (*so_far, step)
            return
        drawn = {club: lots.roll("lot", sides=_LOT_SIDES, who=club) for club in tied}
        for value, group in level_groups(tied, drawn):
            step = TieBreak(criterion="lots", value=value)
            yield from self._place(group, ("lots",), None, (*so_far, step))


def level_groups(
    clubs: Sequence[ClubId], figures: Mapping[ClubId, int]
) -> list[tuple[int, list[ClubId]]]:
    """Group the clubs by their figures, highest first. Each group keeps the order of `clubs`."""
    best_first = sorted(clubs, key=figures.__getitem__, reverse=True)
    return [(figure, list(group)) for figure, group in groupby(best_first, figures.__getitem__)]
