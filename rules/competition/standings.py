"""League tables: results in, ranked rows out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.competition.tie_breaks import Criterion, TieBreak, TieBreaker, level_groups
from rules.core.events import ClubId
from rules.core.table import Table
from rules.core.visibility import Public, Record


class Result(Struct, frozen=True):
    home: ClubId
    away: ClubId
    home_goals: int
    away_goals: int


class TableRules(Struct, frozen=True, kw_only=True):
    points_for_win: Annotated[int, Meta(ge=0, le=100, description="Points for a win.")] = 3
    points_for_draw: Annotated[int, Meta(ge=0, le=100, description="Points for a draw.")] = 1
    points_for_loss: Annotated[int, Meta(ge=0, le=100, description="Points for a loss.")] = 0
    tie_breaks: Annotated[
        tuple[Criterion, ...],
        Meta(description="What parts clubs that are level on points, in the order it is tried."),
    ] = ("goal_difference", "goals_scored", "lots")
    restart_tie_breaks: Annotated[
        bool,
        Meta(description="Whether tie-breaks start again for clubs still level after a split."),
    ] = False

    def __post_init__(self) -> None:
        problems = [
            f"It lists {criterion} more than once."
            for criterion in dict.fromkeys(self.tie_breaks)
            if self.tie_breaks.count(criterion) > 1
        ]
        if "lots" in self.tie_breaks and self.tie_breaks[-1] != "lots":
            problems.append("Lots settle every tie, so they must come last.")
        if problems:
            raise ValueError(" ".join(problems))


class Row(Record, frozen=True, kw_only=True):
    """One club's line in a table."""

    club: Public[ClubId]
    played: Public[int]
    won: Public[int]
    drawn: Public[int]
    lost: Public[int]
    goals_for: Public[int]
    goals_against: Public[int]
    points: Public[int]
    """With the adjustment included."""
    adjustment: Public[int]
    decided_by: Public[tuple[TieBreak, ...]] = ()
    """What placed it among the clubs on the same points, in the order that it was applied."""

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against


_FIGURES: Mapping[Criterion, Callable[[Row], int]] = {
    "goal_difference": lambda row: row.goal_difference,
    "goals_scored": lambda row: row.goals_for,
    "wins": lambda row: row.won,
    "head_to_head": lambda row: row.points,
    "head_to_head_goal_difference": lambda row: row.goal_difference,
    "head_to_head_goals_scored": lambda row: row.goals_for,
}


def rank(
    clubs: Sequence[ClubId],
    results: Sequence[Result],
    rules: TableRules,
    *,
    adjustments: Mapping[ClubId, int],
    lots: Table | None,
) -> tuple[Row, ...]:
    """Return the table of `clubs`, best first. Only games between two of them count.

    Lots are rolled on the table `lots`. Without one, or when the tie-breaks run out, the clubs
    that are still level keep the order of `clubs`.
    """
    rows = _rows(clubs, results, rules, adjustments)

    def measure(criterion: Criterion, mini_league: Sequence[ClubId] | None) -> dict[ClubId, int]:
        counted = rows if mini_league is None else _rows(mini_league, results, rules, {})
        return {club: _FIGURES[criterion](row) for club, row in counted.items()}

    breaker = TieBreaker(
        clubs=clubs,
        criteria=rules.tie_breaks,
        restart=rules.restart_tie_breaks,
        measure=measure,
        lots=lots,
    )
    return tuple(
        replace(rows[club], decided_by=decided_by)
        for _, tied in level_groups(clubs, {club: row.points for club, row in rows.items()})
        for club, decided_by in breaker.place(tied)
    )


def _rows(
    clubs: Iterable[ClubId],
    results: Iterable[Result],
    rules: TableRules,
    adjustments: Mapping[ClubId, int],
) -> dict[ClubId, Row]:
    scores: dict[ClubId, list[tuple[int, int]]] = {club: [] for club in clubs}
    for result in results:
        if result.home in scores and result.away in scores:
            scores[result.home].append((result.home_goals, result.away_goals))
            scores[result.away].append((result.away_goals, result.home_goals))
    return {club: _row(club, scores[club], rules, adjustments.get(club, 0)) for club in scores}


def _row(
    club: ClubId, scores: Sequence[tuple[int, int]], rules: TableRules, adjustment: int
) -> Row:
    won = sum(scored > conceded for scored, conceded in scores)
    lost = sum(scored < conceded for scored, conceded in scores)
    drawn = len(scores) - won - lost
    earned = (
        won * rules.points_for_win + drawn * rules.points_for_draw + lost * rules.points_for_loss
    )
    return Row(
        club=club,
        played=len(scores),
        won=won,
        drawn=drawn,
        lost=lost,
        goals_for=sum(scored for scored, _ in scores),
        goals_against=sum(conceded for _, conceded in scores),
        points=earned + adjustment,
        adjustment=adjustment,
    )
