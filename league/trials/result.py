"""What a trial found."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from league.batches.error_bars import Figure
from league.trials.plan import DRAFT, Candidate, Played, TrialPlan


class TriedOrders(Candidate, frozen=True, kw_only=True):
    won: Figure
    drawn: Figure
    lost: Figure
    """Shares of the games, from 0 to 1."""
    goals_for: Figure
    goals_against: Figure
    points: Figure
    """Means for a game."""
    behind: Figure | None
    """The points by which it trails the best, which has null."""
    is_clearly_worse: bool
    """Whether that is more than noise."""


class Trial(Struct, frozen=True, kw_only=True):
    game: str
    club: str
    opponent: str
    line_up_from: str | None
    """The game in which the opponent's line-up was seen. With null, the auto-manager picked it."""
    runs: int
    seed: str
    candidates: list[TriedOrders]
    verdict: str


def trial_of(plan: TrialPlan, candidates: Sequence[Candidate], played: Played) -> Trial:
    places = range(len(candidates))
    best = max(places, key=lambda place: played.figures[place]["points"].total)
    gaps = dict(zip(combinations(places, 2), played.gaps, strict=True))

    def tried(place: int) -> TriedOrders:
        sums, behind = played.figures[place], None
        if place != best:
            # The best is known only afterwards, so the margin must hold for every pair.
            gap = gaps[min(place, best), max(place, best)].mean(among=len(gaps))
            behind = Figure(abs(gap.value), gap.margin)
        return TriedOrders(
            name=candidates[place].name,
            orders=candidates[place].orders,
            won=sums["won"].share(),
            drawn=sums["drawn"].share(),
            lost=sums["lost"].share(),
            goals_for=sums["goals_for"].mean(),
            goals_against=sums["goals_against"].mean(),
            points=sums["points"].mean(),
            behind=behind,
            is_clearly_worse=behind is not None and behind.is_more_than_noise,
        )

    results = [tried(place) for place in places]
    return Trial(
        game=plan.openings[0].game,
        club=plan.club,
        opponent=plan.opponent,
        line_up_from=plan.line_up_from,
        runs=plan.runs,
        seed=plan.seed,
        candidates=results,
        verdict=_verdict(results[best], results),
    )


def _verdict(best: TriedOrders, results: Sequence[TriedOrders]) -> str:
    if len(results) == 1:
        return "There is only one sheet, and so nothing to compare."
    if not any(each.behind.value for each in results if each.behind):
        return "The sheets won the same points, so there is nothing to choose between them."
    if close := [each.name for each in results if each.behind and not each.is_clearly_worse]:
        others = " or ".join(name.lower() if name == DRAFT else name for name in close)
        return f"{best.name} did best, but any lead over {others} may be only noise."
    return f"{best.name} did best, by more than noise."
