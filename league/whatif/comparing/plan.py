"""Playing a league's coming seasons under each of two sets of rules."""

from functools import cached_property

from msgspec import Struct

from games.rulebooks import revisions
from league.batches.plan import Plan
from league.whatif.comparing.measures import Figures, Meter
from league.whatif.house_rules import rule_changes
from rules.core.events import Json
from rules.season.fold import fold
from rules.season.simulation import Simulation, copy_of, guess_hidden_ratings
from rules.season.state import League


class Rules(Struct, frozen=True, kw_only=True):
    """How a set differs from the rules that the league's next season would have."""

    options: Json = {}
    charts: dict[str, str] = {}


class ComparisonPlan(Plan[Figures], frozen=True, kw_only=True):
    """A chunk is one run under one set. A run has the same seed under both."""

    league: League
    last: int
    sets: tuple[Rules, Rules]
    runs: int
    seasons: int
    seed: str
    true_ratings: bool

    part_type = Figures

    @property
    def chunks(self) -> int:
        return 2 * self.runs

    def play(self, chunk: int) -> Figures:
        run, which = divmod(chunk, 2)
        league, last = self._between_seasons
        league, rules = copy_of(league), self.sets[which]
        for change in rule_changes(league, rules.options, rules.charts):
            fold(league, last, change)
        sports, seed = revisions(league.rulebook), f"{self.seed} {run}"
        if not self.true_ratings:
            guess_hidden_ratings(league, sports[league.revision], seed)
        meter = Meter(sports[max(sports)])
        future = Simulation(league, sports, seed, last=last, watch=meter.see)
        for _ in range(self.seasons):
            future.play_season()
            meter.end_season(future.league)
        return meter.figures(future.league)

    @cached_property
    def _between_seasons(self) -> tuple[League, int]:
        """The season in hand is played out once, under its own rules. Every run starts there."""
        seen = [self.last]
        sports = revisions(self.league.rulebook)
        rest = Simulation(
            self.league, sports, self.seed, last=self.last, watch=lambda seq, _: seen.append(seq)
        )
        rest.play_until(lambda season: season.closed)
        return rest.league, seen[-1]
