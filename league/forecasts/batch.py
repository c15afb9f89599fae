"""A forecast as a batch: who may ask for one, how large it may be, and when it is kept."""

from collections.abc import Iterator

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games import log
from games.rulebooks import rulebook
from league import hosting
from league.access.viewer import OPERATOR, Viewer
from league.batches.batch import Batch
from league.forecasts.endings import Endings
from league.forecasts.models import PublishedForecast
from league.forecasts.odds import Forecast, Oddsmaker
from league.forecasts.plan import ForecastPlan
from league.forecasts.planning import plan_forecast
from league.projections.snapshots import load_league_at
from league.queries.forecasts import shows_odds
from rules.core.errors import Conflict, Refused

MOST_RUNS = 100_000
MOST_GAMES = 500_000
"""For a job. The operator spends his own machine's time."""


class MakeForecast(Batch, tag="forecast", frozen=True, kw_only=True):
    plan_type = ForecastPlan
    per_day = 5

    runs: int | None = None
    seed: str | None = None
    full: bool = False
    hidden_ratings: bool = False
    publish: bool = False

    def check(self, viewer: Viewer) -> None:
        if self.hidden_ratings:
            viewer.check_books()
        if self.publish:
            viewer.as_commissioner()
            if self.hidden_ratings:
                problem = "Odds that are made with hidden ratings could give them away."
                raise Refused("would_reveal", f"{problem} They cannot be published.")
            if not shows_odds(viewer):
                raise Conflict("odds_off", "The league's option `odds` is off. Set it to publish.")
        self.prepare(viewer)

    def prepare(self, viewer: Viewer) -> ForecastPlan:
        last = log.tip(viewer.league).events
        league = load_league_at(viewer.league, last)
        plan = plan_forecast(
            league,
            rulebook(league.rulebook, league.revision),
            last=last,
            runs=self.runs,
            seed=self.seed,
            full=self.full,
            books=self.hidden_ratings,
        )
        if viewer.by != OPERATOR and plan.games > MOST_GAMES:
            problem = f"That is about {plan.games:,} games, and a job may play {MOST_GAMES:,}."
            raise Refused("bad_runs", f"{problem} Ask for fewer runs.")
        return plan

    def merge(self, plan: ForecastPlan, parts: Iterator[Endings]) -> Forecast:
        forecast = Oddsmaker(plan, list(parts)).forecast()
        # One run of a season that is settled speaks for any number.
        return replace(forecast, runs=self.runs or plan.runs)

    def keep(self, viewer: Viewer, result: Forecast) -> None:
        if not self.publish:
            return
        with transaction.atomic():
            hosting.lock(viewer.league)
            key = {"league_id": viewer.league, "season": result.season, "week": result.week}
            if not PublishedForecast.objects.filter(**key, events__gt=result.events).exists():
                stored = msgspec.to_builtins(result)
                PublishedForecast(
                    **key, turn=result.turn, events=result.events, forecast=stored
                ).save()
