"""A forecast's runs, shared out into chunks that owe nothing to one another."""

from collections import Counter
from math import isqrt
from typing import Literal, TypeAlias

from games.rulebooks import revisions
from league.batches.plan import Plan, chunks_for, key_for
from league.forecasts.endings import Endings
from league.forecasts.undrawn import invent_squads
from rules.season.office import Office
from rules.season.simulation import Simulation, copy_of, guess_hidden_ratings, scratch_table
from rules.season.sport import Sport
from rules.season.state import LEAGUE, League

Method: TypeAlias = Literal["quick", "full"]

FEWEST_PILOTS = 32
"""The error bars of a quick forecast come from how much its chunks differ, so it needs enough."""
_MOST_DRAWN = 32
"""Seasons from one pilot."""
_GAMES_A_CHUNK = 200


class ForecastPlan(Plan[Endings], frozen=True, kw_only=True):
    part_type = Endings

    league: League
    last: int
    """The number of the league's latest event."""
    method: Method
    runs: int
    seed: str
    hidden_ratings: bool
    """Whether `league` has the true ones."""

    @property
    def sport(self) -> Sport:
        return revisions(self.league.rulebook)[self.league.revision]

    @property
    def chunks(self) -> int:
        if self.method == "quick":
            return min(self.runs, max(FEWEST_PILOTS, chunks_for(self.runs, _MOST_DRAWN)))
        return chunks_for(self.runs, max(1, _GAMES_A_CHUNK // max(1, self._games_left().total())))

    @property
    def samples(self) -> int:
        """How often each league game that is left is played."""
        if self.method == "full":
            return self.runs
        return sum(map(self._samples_in, range(self.chunks)))

    @property
    def games(self) -> int:
        """About how many it plays, at most."""
        left = self._games_left()
        if self.method == "full":
            return self.runs * left.total()
        times = {each.id: self.runs for each in self.sport.play_offs(self.league)}
        times[LEAGUE] = self.samples
        return sum(times.get(each, self.chunks) * games for each, games in left.items())

    def play(self, chunk: int) -> Endings:
        return self._draw(chunk) if self.method == "quick" else self._play_in_full(chunk)

    def _draw(self, chunk: int) -> Endings:
        # Every command loads this module, and need not wait for numpy.
        from league.forecasts.quick import draw_seasons

        seed, seasons = key_for(self.seed, "pilot", chunk).hex(), len(self._runs_in(chunk))
        return draw_seasons(
            self._start(seed),
            revisions(self.league.rulebook),
            seed,
            last=self.last,
            seasons=seasons,
            samples=self._samples_in(chunk),
        )

    def _play_in_full(self, chunk: int) -> Endings:
        endings, rules = Endings(), revisions(self.league.rulebook)
        for run in self._runs_in(chunk):
            seed = key_for(self.seed, "run", run).hex()
            simulation = Simulation(self._start(seed), rules, seed, last=self.last)
            simulation.play_out()
            endings.add(simulation.league, simulation.sport)
        return endings

    def _runs_in(self, chunk: int) -> range:
        return range(chunk, self.runs, self.chunks)

    def _samples_in(self, chunk: int) -> int:
        """The square root of its seasons, rounded up."""
        return isqrt(len(self._runs_in(chunk)) - 1) + 1

    def _start(self, seed: str) -> League:
        """Guess what is not known, anew each time. Typical values would make the odds too sure."""
        league = copy_of(self.league)
        if not self.hidden_ratings:
            guess_hidden_ratings(league, self.sport, seed)
        if not league.season.drawn and self._games_left().total():
            invent_squads(Office(league, scratch_table(seed, "squads")), self.sport)
        return league

    def _games_left(self) -> Counter[str]:
        """By competition. A board counts once a seat, and a round that is not drawn as if full."""
        season, games = self.league.season, Counter[str]()
        for fixture in season.fixtures.values():
            games[fixture.competition] += 0 if fixture.is_over else len(fixture.seats) or 1
        for competition in season.competitions.values():
            for rounds_after, phase in enumerate(reversed(competition.undrawn)):
                games[competition.id] += (1 << rounds_after) * len(phase.dates)
        return games


def can_be_quick(league: League, sport: Sport) -> bool:
    """Seasons can be drawn only where points make the table, and it comes before any play-offs."""
    season = league.season
    is_owed = any(it.competition == LEAGUE and not it.is_over for it in season.fixtures.values())
    return not (
        sport.has_boards or season.order or season.ended or (season.tables_final and is_owed)
    )
