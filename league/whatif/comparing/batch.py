"""A request to compare two sets of house rules."""

from collections.abc import Iterator

from msgspec import Struct

from games import log
from games.rulebooks import revisions, rulebook
from league.access.viewer import Viewer
from league.batches.batch import Batch
from league.projections.snapshots import load_league, load_league_at
from league.whatif.comparing.findings import Finding, findings, summary
from league.whatif.comparing.measures import Figures, measures
from league.whatif.comparing.plan import ComparisonPlan, Rules
from league.whatif.house_rules import rule_changes
from rules.core.errors import Refused
from rules.core.options import as_typed, group_of
from rules.core.words import count
from rules.season.clerk import LiveClerk
from rules.season.options import SeasonOptions
from rules.season.simulation import SeededVault, copy_of
from rules.season.state import League, Season

FEWEST_RUNS, USUAL_RUNS, MOST_RUNS = 5, 30, 500
MOST_SEASONS = 10
MOST_GAMES = 100_000
"""Under both sets together. A board counts for `_BOARD` of them."""
_BOARD = 10


class OptionTried(Struct, frozen=True, kw_only=True):
    name: str
    before: str
    after: str
    """As a person would type them."""


class RulesCompared(Struct, frozen=True, kw_only=True):
    options: list[OptionTried]
    charts: list[str]
    """The names of those that differ."""
    runs: int
    seasons: int
    """In each run."""
    seed: str
    true_ratings: bool
    """False if the hidden ratings were guessed, anew in each run."""
    summary: list[str]
    findings: list[Finding]

    @property
    def method(self) -> str:
        seed = self.seed and f", with seed {self.seed}"
        return f"{self.runs} runs of {count(self.seasons, 'season')} each{seed}"


class CompareRules(Batch, tag="compare_rules", frozen=True, kw_only=True):
    rules: Rules
    against: Rules = Rules()
    runs: int | None = None
    """By default `USUAL_RUNS`, or as many as the league's size allows."""
    seasons: int = 1
    seed: str = ""

    plan_type = ComparisonPlan
    per_day = 10

    def check(self, viewer: Viewer) -> None:
        viewer.check_oversees()
        if not 1 <= self.seasons <= MOST_SEASONS:
            raise Refused("bad_seasons", f"A run has from 1 to {MOST_SEASONS} seasons.")
        if self.runs is not None and not FEWEST_RUNS <= self.runs <= MOST_RUNS:
            raise Refused("bad_runs", f"Ask for {FEWEST_RUNS} to {MOST_RUNS} runs.")
        self._runs(load_league(viewer.league).league)

    def prepare(self, viewer: Viewer) -> ComparisonPlan:
        last = log.tip(viewer.league).events
        league = load_league_at(viewer.league, last)
        return ComparisonPlan(
            league=rulebook(league.rulebook, league.revision).as_known(league, viewer.sight),
            last=last,
            sets=(self.against, self.rules),
            runs=self._runs(league),
            seasons=self.seasons,
            seed=self.seed,
            true_ratings=viewer.books or not any(it.hidden for it in league.players.values()),
        )

    def merge(self, plan: ComparisonPlan, parts: Iterator[Figures]) -> RulesCompared:
        league, runs = plan.league, list(parts)
        measured = measures(rulebook(league.rulebook))
        found = findings(measured, runs[::2], runs[1::2])
        before, after = (_under(league, rules) for rules in plan.sets)
        return RulesCompared(
            options=[
                OptionTried(name=name, before=as_typed(before.options[name]), after=as_typed(value))
                for name, value in after.options.items()
                if value != before.options[name]
            ],
            charts=[name for name, text in after.charts.items() if text != before.charts[name]],
            runs=plan.runs,
            seasons=plan.seasons,
            seed=plan.seed,
            true_ratings=plan.true_ratings,
            summary=summary(found),
            findings=found,
        )

    def _runs(self, league: League) -> int:
        before, after = _under(league, self.against), _under(league, self.rules)
        if (before.options, before.charts) == (after.options, after.charts):
            raise Refused("same_rules", "The two sets are the same. Change an option or a chart.")
        games = self.seasons * sum(_games(league, under) for under in (before, after))
        allowed = MOST_GAMES // games
        if allowed < (self.runs or FEWEST_RUNS):
            advice = f"Ask for at most {count(allowed, 'run')}, or fewer seasons in each."
            raise Refused(
                "bad_runs",
                f"A run is about {games:,} games, and a comparison may play {MOST_GAMES:,}. "
                + (advice if allowed >= FEWEST_RUNS else "Ask for fewer seasons in each."),
            )
        return self.runs or min(USUAL_RUNS, allowed)


def _under(league: League, rules: Rules) -> League:
    """Return a copy with the rules of its next season in force, and these. Raises `Refused`."""
    other = copy_of(league)
    other.options, other.charts = other.planned("options"), other.planned("charts")
    other.season = Season(number=league.season.number, ended=True)
    clerk = LiveClerk(other, revisions(league.rulebook), SeededVault(""), last=0)
    for change in rule_changes(other, rules.options, rules.charts):
        clerk.enter(change)
    return other


def _games(league: League, under: League) -> int:
    """Return about how many games a season would have."""
    now, then = (group_of(SeasonOptions, each.options).meetings for each in (league, under))
    fixtures = league.season.fixtures.values()
    if any(each.is_board for each in fixtures):
        return _BOARD * len(fixtures)
    sizes = [len(league.division(number)) for number in league.division_numbers]
    return max(len(fixtures) * then // now, sum(then * n * (n - 1) // 2 for n in sizes), 1)
