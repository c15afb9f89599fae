"""The games of a trial. In each run, every candidate plays with the same dice key."""

from functools import cached_property
from itertools import combinations

from msgspec import Struct

from games.rulebooks import rulebook
from league.batches.plan import Plan, chunks_for, key_for, runs_in
from league.trials.sums import Sums
from rules.competition.standings import Result, Row, TableRules, table_row
from rules.core.charts import Charts
from rules.core.events import ClubId, Json
from rules.core.game import GameOpened, Outcome
from rules.core.live import ResultTable
from rules.core.rulebook import Game

_RUNS_IN_A_CHUNK = 100
DRAFT = "The draft"
FIGURES = ("won", "drawn", "lost", "goals_for", "goals_against", "points")


class Candidate(Struct, frozen=True, kw_only=True):
    name: str
    orders: Json


class Played(Struct, frozen=True):
    figures: list[dict[str, Sums]]
    """By candidate."""
    gaps: list[Sums]
    """For each pair of candidates, the first one's points less the second's."""

    def __add__(self, other: "Played") -> "Played":
        both = zip(self.figures, other.figures, strict=True)
        return Played(
            [{name: ours[name] + theirs[name] for name in FIGURES} for ours, theirs in both],
            [ours + theirs for ours, theirs in zip(self.gaps, other.gaps, strict=True)],
        )


class TrialPlan(Plan[Played], frozen=True, kw_only=True):
    part_type = Played

    club: ClubId
    opponent: ClubId
    line_up_from: str | None
    openings: tuple[GameOpened, ...]
    """By candidate."""
    charts: dict[str, str]
    points: TableRules
    runs: int
    seed: str

    @property
    def chunks(self) -> int:
        return chunks_for(self.runs, _RUNS_IN_A_CHUNK)

    def play(self, chunk: int) -> Played:
        runs = runs_in(chunk, self.runs, _RUNS_IN_A_CHUNK)
        keys = [key_for(self.seed, "trial", run) for run in runs]
        rows = [[self._row(game(ResultTable(key))) for key in keys] for game in self._games]
        return Played(
            [
                {name: Sums.of(getattr(row, name) for row in own) for name in FIGURES}
                for own in rows
            ],
            [
                Sums.of(one.points - other.points for one, other in zip(*pair, strict=True))
                for pair in combinations(rows, 2)
            ],
        )

    @cached_property
    def _games(self) -> list[Game]:
        charts = Charts(self.charts)
        return [
            rulebook(opening.rulebook, opening.revision).prepare(opening, charts)
            for opening in self.openings
        ]

    def _row(self, outcome: Outcome) -> Row:
        home, away = self.openings[0].seats
        for_home, for_away = outcome.score
        result = Result(
            home.club, away.club, for_home, for_away, outcome.overtime, outcome.shootout
        )
        return table_row(self.club, [result], self.points)
