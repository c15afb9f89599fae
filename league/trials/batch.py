"""A trial as a batch. Whoever asks, it is played on the league as the public knows it."""

from collections.abc import Iterator
from functools import reduce
from operator import add

from django.db.models import Q

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.batches.batch import Batch
from league.projections.models import GameRow
from league.projections.snapshots import load_league
from league.queries.steps import retelling
from league.trials.plan import Candidate, Played, TrialPlan
from league.trials.result import Trial, trial_of
from rules.competition.standings import TableRules
from rules.core.errors import Refused
from rules.core.events import ClubId, Json
from rules.core.options import group_of
from rules.season.seals import open_fixture
from rules.season.trial import trial_opening

MOST_CANDIDATES = 4
FEWEST_RUNS, USUAL_RUNS, MOST_RUNS = 100, 2000, 5000


class TryOrders(Batch, tag="trial", frozen=True, kw_only=True):
    plan_type = TrialPlan
    per_day = 20

    game: str
    club: ClubId
    candidates: tuple[Candidate, ...]
    """Their orders have been reviewed."""
    runs: int
    seed: str

    def check(self, viewer: Viewer) -> None:
        viewer.as_manager(self.club)
        if not FEWEST_RUNS <= self.runs <= MOST_RUNS:
            raise Refused("bad_runs", f"A trial has from {FEWEST_RUNS} to {MOST_RUNS:,} runs.")

    def prepare(self, viewer: Viewer) -> TrialPlan:
        league = load_league(viewer.league).league
        sport = rulebook(league.rulebook, league.revision)
        opponent = open_fixture(league, self.game, self.club).opponent(self.club)
        seen_in, seen = _last_line_up(viewer.league, opponent)
        theirs = {opponent: seen} if seen else {}
        return TrialPlan(
            club=self.club,
            opponent=opponent,
            line_up_from=seen_in,
            openings=tuple(
                trial_opening(league, sport, self.game, {self.club: each.orders} | theirs)
                for each in self.candidates
            ),
            charts=league.charts,
            points=group_of(TableRules, league.options),
            runs=self.runs,
            seed=self.seed,
        )

    def merge(self, plan: TrialPlan, parts: Iterator[Played]) -> Trial:
        return trial_of(plan, self.candidates, reduce(add, parts))


def _last_line_up(slug: str, club: ClubId) -> tuple[str, Json] | tuple[None, None]:
    """Return the last game that the club played here, and the orders that the public saw in it."""
    played = GameRow.objects.filter(
        Q(home=club) | Q(away=club),
        league=slug,
        stage="played",
        reported=False,
        closed_by__isnull=False,
    )
    if row := played.order_by("-closed_by").first():
        told = retelling(Viewer(league=slug), row)
        if seen := told.sport.orders_seen(list(told.counting().values()), club):
            return row.game, seen
    return None, None
