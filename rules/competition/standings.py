"""League tables: results in, ranked rows out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.competition.tie_breaks import Criterion, Lots, TieBreak, TieBreaker, level_groups
from rules.core.events import ClubId
from rules.core.visibility import Public, Record


class Result(Struct, frozen=True):
    home: ClubId
    away: ClubId
    home_goals: int
    away_goals: int
    overtime: bool = False
    shootout: tuple[int, ...] | None = None
    both_forfeited: bool = False

    @property
    def winner(self) -> ClubId | None:
        for home, away in ((self.home_goals, self.away_goals), self.shootout or (0, 0)):
            if home != away:
                return self.home if home > away else self.away
        return None

    def goals(self, club: ClubId) -> int:
        return self.home_goals if club == self.home else self.away_goals


class TableRules(Struct, frozen=True, kw_only=True):
    points_for_win: Annotated[int, Meta(ge=0, le=100, description="Points for a win.")] = 3
    points_for_draw: Annotated[int, Meta(ge=0, le=100, description="Points for a draw.")] = 1
    points_for_loss: Annotated[int, Meta(ge=0, le=100, description="Points for a loss.")] = 0
    points_for_overtime_loss: Annotated[
        Annotated[int, Meta(ge=0, le=100)] | None,
        Meta(description="Points for a loss in overtime or a shoot-out. If off, as for any loss."),
    ] = None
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
    lost_in_overtime: Public[int] = 0
    """Of those lost. A shoot-out counts as overtime."""
    won_in_shootouts: Public[int] = 0
    """Of those won."""
    decided_by: Public[tuple[TieBreak, ...]] = ()
    """What placed it among the clubs on the same points, in the order that it was applied."""

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against

    @property
    def lots(self) -> list[int]:
        return [step.value for step in self.decided_by if step.criterion == "lots"]


FIGURES: Mapping[Criterion, Callable[[Row], int]] = {
    "goal_difference": lambda row: row.goal_difference,
    "goals_scored": lambda row: row.goals_for,
    "wins": lambda row: row.won,
    "wins_without_shootouts": lambda row: row.won - row.won_in_shootouts,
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
    lots: Lots | None,
) -> tuple[Row, ...]:
    """Return the table of `clubs`, best first. Only games between two of them count.

    Lots are rolled on the table `lots`. Without one, or when the tie-breaks run out, the clubs
    that are still level keep the order of `clubs`.
    """
    rows = _rows(clubs, results, rules, adjustments)

    def measure(criterion: Criterion, mini_league: Sequence[ClubId] | None) -> dict[ClubId, int]:
        counted = rows if mini_league is None else _rows(mini_league, results, rules, {})
        return {club: FIGURES[criterion](row) for club, row in counted.items()}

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
    games: dict[ClubId, list[Result]] = {club: [] for club in clubs}
    for result in results:
        if result.home in games and result.away in games:
            games[result.home].append(result)
            games[result.away].append(result)
    return {club: table_row(club, games[club], rules, adjustments.get(club, 0)) for club in games}


def table_row(club: ClubId, games: Sequence[Result], rules: TableRules, adjustment: int = 0) -> Row:
    won, lost = [], []
    for game in games:
        if (winner := game.winner) == club:
            won.append(game)
        elif winner or game.both_forfeited:
            lost.append(game)
    drawn = len(games) - len(won) - len(lost)
    late = sum(game.overtime or bool(game.shootout) for game in lost)
    consolation = rules.points_for_overtime_loss
    earned = (
        len(won) * rules.points_for_win
        + drawn * rules.points_for_draw
        + (len(lost) - late) * rules.points_for_loss
        + late * (rules.points_for_loss if consolation is None else consolation)
    )
    scored = sum(game.goals(club) for game in games)
    return Row(
        club=club,
        played=len(games),
        won=len(won),
        drawn=drawn,
        lost=len(lost),
        goals_for=scored,
        goals_against=sum(game.home_goals + game.away_goals for game in games) - scored,
        points=earned + adjustment,
        adjustment=adjustment,
        lost_in_overtime=late,
        won_in_shootouts=sum(bool(game.shootout) for game in won),
    )
