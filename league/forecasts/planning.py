"""Deciding how a league is to be forecast."""

from msgspec.structs import replace

from league.forecasts.doubts import doubts
from league.forecasts.plan import ForecastPlan, Method, can_be_quick
from league.forecasts.undrawn import complete_the_draw
from rules.core.errors import Conflict
from rules.core.visibility import Sight
from rules.season.office import Office
from rules.season.simulation import scratch_table
from rules.season.sport import Sport
from rules.season.state import League

USUAL_RUNS: dict[Method, int] = {"quick": 2000, "full": 400}
USUAL_GAMES = 200_000
"""The usual runs are halved until they take no more."""


def plan_forecast(
    league: League,
    sport: Sport,
    *,
    last: int,
    runs: int | None = None,
    seed: str | None = None,
    full: bool = False,
    books: bool = False,
) -> ForecastPlan:
    """Without `books` the plan holds only what the public knows, so it can give nothing away."""
    season = league.season
    if not season.number:
        raise Conflict("no_season", f"{league.name} has no season to forecast yet.")
    # With one seed for a whole season, its odds move by what happens and not by new guesses.
    seed = seed or f"season {season.number}"
    known = sport.as_known(league, Sight(books=books))
    if not (season.drawn or season.tables_final):
        complete_the_draw(Office(known, scratch_table(seed, "draw")))
    method: Method = "quick" if can_be_quick(known, sport) and not full else "full"
    wanted = (runs or USUAL_RUNS[method]) if doubts(known, sport).remain else 1
    plan = ForecastPlan(
        league=known, last=last, method=method, runs=wanted, seed=seed, hidden_ratings=books
    )
    while not runs and plan.games > USUAL_GAMES and plan.runs > 1:
        plan = replace(plan, runs=plan.runs // 2)
    return plan
