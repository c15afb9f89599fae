"""The final tables of many seasons at once, each made from a different choice of results."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from rules.competition.standings import FIGURES, Result, TableRules, rank
from rules.competition.tie_breaks import Criterion, Lots, TieBreaker, level_groups
from rules.core.events import ClubId

_POINTS = 0
_COLUMNS = {criterion: column for column, criterion in enumerate(FIGURES, start=_POINTS + 1)}


class DrawnTables:
    """numpy only adds up. What a result is worth, and how a tie is broken, is left to the rules."""

    def __init__(
        self,
        clubs: Sequence[ClubId],
        games: Sequence[Sequence[Result]],
        rules: TableRules,
        adjustments: Mapping[ClubId, int],
    ) -> None:
        """Each of `games` is between two of `clubs`, and has as many samples as the others."""
        self._clubs, self._rules = clubs, rules
        self._numbers = {club: number for number, club in enumerate(clubs)}
        sides = [[self._numbers[each.home], self._numbers[each.away]] for each, *_ in games]
        self._sides = np.array(sides, dtype=np.intp).reshape(len(games), 2)
        worth = [[_worth(rules, _scoreline(each)) for each in samples] for samples in games]
        shape = len(games), len(games[0]) if games else 1, 2, 1 + len(_COLUMNS)
        self._worth = np.array(worth, dtype=np.int64).reshape(shape)
        """By game, sample, side and figure."""
        self._adjustments = np.array([adjustments.get(club, 0) for club in clubs], dtype=np.int64)

    def rank(self, picks: NDArray[np.intp], lots: Lots) -> Iterator[list[ClubId]]:
        """Yield the clubs from first to last for each row of `picks`, a sample for every game."""
        totals = np.zeros((len(picks), len(self._clubs), 1 + len(_COLUMNS)), dtype=np.int64)
        for game, sides in enumerate(self._sides):
            totals[:, sides] += self._worth[game, picks[:, game]]
        totals[:, :, _POINTS] += self._adjustments
        for season, figures in zip(picks, totals, strict=True):
            breaker = TieBreaker(
                clubs=self._clubs,
                criteria=self._rules.tie_breaks,
                restart=self._rules.restart_tie_breaks,
                measure=partial(self._measure, season, figures),
                lots=lots,
            )
            groups = level_groups(self._clubs, self._by_club(figures[:, _POINTS]))
            yield [club for _, tied in groups for club, _ in breaker.place(tied)]

    def _measure(
        self,
        season: NDArray[np.intp],
        totals: NDArray[np.int64],
        criterion: Criterion,
        mini_league: Sequence[ClubId] | None,
    ) -> dict[ClubId, int]:
        column = _COLUMNS[criterion]
        if mini_league is None:
            return self._by_club(totals[:, column])
        is_in = np.array([club in mini_league for club in self._clubs])
        games = np.flatnonzero(is_in[self._sides].all(axis=1))
        figures = np.zeros(len(self._clubs), dtype=np.int64)
        np.add.at(figures, self._sides[games], self._worth[games, season[games], :, column])
        return self._by_club(figures)

    def _by_club(self, figures: NDArray[np.int64]) -> dict[ClubId, int]:
        return dict(zip(self._clubs, figures.tolist(), strict=True))


def _scoreline(result: Result) -> Result:
    """Return a result without its clubs, so that equal ones are worked out once."""
    return replace(result, home="home", away="away")


@lru_cache(maxsize=4096)
def _worth(rules: TableRules, result: Result) -> list[list[int]]:
    """Return what a result adds to each side's points, and to each figure that may break a tie."""
    sides = result.home, result.away
    rows = {row.club: row for row in rank(sides, [result], rules, adjustments={}, lots=None)}
    return [[rows[club].points, *(of(rows[club]) for of in FIGURES.values())] for club in sides]
