"""What a second worker is worth. It is on the wall clock, so it needs two idle cores."""

from league.batches.pool import play_all
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import interleaved, wall_seconds
from tests.league.forecasts.bookmaker import plan_of
from tests.rules.season.paper_league import PaperLeague

RUNS = 80
ROUNDS = 3


@figure("Times as fast that a full forecast is on two workers as on one", at_least=1.8)
def workers(tiny):
    """Starting the workers, and sending them the league, is part of the time."""
    paper = PaperLeague(sizes=(4 if tiny else 10,))
    plan = plan_of(paper, runs=34 if tiny else RUNS, full=True)

    def on(count):
        return lambda: wall_seconds(lambda: list(play_all(plan, count)))

    return interleaved(on(1), on(2), 1 if tiny else ROUNDS, warm_up=False)
