"""The play-offs of a drawn season. The rules seed and settle them, from sampled games."""

from collections import Counter
from copy import copy
from itertools import islice

import msgspec
from msgspec.structs import replace

from rules.core.charts import Charts
from rules.core.game import Outcome
from rules.core.rulebook import Game
from rules.core.table import Table
from rules.season.competitions.knockouts import run_knockout
from rules.season.competitions.state import Competition, Tie
from rules.season.office import Office
from rules.season.simulation import line_up_again, scratch_table
from rules.season.sport import Sport
from rules.season.state import Fixture, League, Season

_decode = msgspec.msgpack.Decoder(dict[str, Competition]).decode


class PlayOffs:
    """Nobody knows who will meet, so each sample of a meeting is played when it is first drawn."""

    def __init__(self, start: League, sport: Sport, seed: str, samples: int) -> None:
        self._sport, self._seed, self._samples = sport, seed, samples
        self._charts, self._fixtures = Charts(start.charts), dict(start.season.fixtures)
        planned = {each.id: each for each in sport.play_offs(start)}
        self._planned = msgspec.msgpack.encode(planned)
        self._drawn = [copy(it) for it in self._fixtures.values() if it.competition in planned]
        self._games: dict[str, Game] = {}
        self._outcomes: dict[str, Outcome] = {}

    def still_to_play(self, season: Season) -> Season:
        """Return a season with the play-offs as they stood at the start, and no other cup."""
        fixtures = self._fixtures | {each.game: copy(each) for each in self._drawn}
        return replace(season, fixtures=fixtures, competitions=_decode(self._planned))

    def play(self, league: League, table: Table) -> None:
        """Finish the play-offs of a league whose season came from `still_to_play`."""
        office, met = Office(league, table), Counter[str]()
        for competition in league.season.competitions.values():
            if competition.entrants is None:
                self._sport.qualify(office, competition)
            run_knockout(office, competition)
            while games := _next_games(league.season, competition):
                for tie, fixture in games:
                    meeting = _meeting(league.season, competition, tie, fixture)
                    met[meeting] += 1
                    sample = f"{met[meeting]} {table.roll('sample', sides=self._samples)}"
                    _enter(fixture, self._outcome(league, fixture, meeting, sample))
                run_knockout(office, competition)

    def _outcome(self, league: League, fixture: Fixture, meeting: str, sample: str) -> Outcome:
        if meeting not in self._games:
            opening = line_up_again(league, self._sport, fixture, self._seed)
            self._games[meeting] = self._sport.prepare(opening, self._charts)
        if (subject := f"{meeting} {sample}") not in self._outcomes:
            outcome = self._games[meeting](scratch_table(self._seed, subject))
            self._outcomes[subject] = replace(outcome, lines=(), incidents=())
        return self._outcomes[subject]


def _next_games(season: Season, competition: Competition) -> list[tuple[Tie, Fixture]]:
    games = []
    for tie in (tie for ties in competition.ties.values() for tie in ties if not tie.verdict):
        left = (each for game in tie.games if not (each := season.fixtures[game]).is_over)
        games += [(tie, fixture) for fixture in islice(left, 1)]
    return games


def _meeting(season: Season, competition: Competition, tie: Tie, fixture: Fixture) -> str:
    """Name the games that are alike. A second leg depends on the first, but a series does not."""
    plan = next(phase.format for phase in competition.phases if phase.name == fixture.phase)
    legs = [] if plan.series else [season.fixtures[game].score for game in tie.games]
    return f"{competition.id} {fixture.home} {fixture.away} {fixture.neutral} {legs}"


def _enter(fixture: Fixture, outcome: Outcome) -> None:
    fixture.score, fixture.overtime = outcome.score, outcome.overtime
    fixture.shootout = outcome.shootout
    fixture.close("played")
