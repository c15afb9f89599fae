"""Deciding how a league is to be forecast."""

from league.forecasts.doubts import doubts
from league.forecasts.plan import ForecastPlan, can_be_quick
from league.forecasts.undrawn import complete_the_draw
from rules.core.errors import Conflict
from rules.core.visibility import Sight
from rules.season.office import Office
from rules.season.simulation import scratch_table
from rules.season.sport import Sport
from rules.season.state import League


def plan_forecast(
    league: League, sport: Sport, *, last: int, runs: int, seed: str, full: bool, books: bool
) -> ForecastPlan:
    """Without `books` the plan holds only what the public knows, so it can give nothing away."""
    if not league.season.number:
        raise Conflict("no_season", f"{league.name} has no season to forecast yet.")
    known = sport.as_known(league, Sight(books=books))
    if not (known.season.drawn or known.season.tables_final):
        complete_the_draw(Office(known, scratch_table(seed, "draw")))
    return ForecastPlan(
        league=known,
        last=last,
        method="quick" if can_be_quick(known, sport) and not full else "full",
        runs=runs if doubts(known, sport).remain else 1,
        seed=seed,
    )
