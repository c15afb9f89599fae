"""The play-offs of a drawn season. The rules seed and settle them, from sampled games."""

from collections import Counter
from collections.abc import Set
from copy import copy
from itertools import islice
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from rules.core.charts import Charts
from rules.core.dice import KeyedDice
from rules.core.events import ClubId
from rules.core.game import Outcome
from rules.core.live import LiveTable
from rules.core.rulebook import Game
from rules.core.table import Table
from rules.season.competitions.knockouts import run_knockout
from rules.season.competitions.state import Competition, Tie
from rules.season.office import Office
from rules.season.simulation import SeededVault, copy_of, line_up_again, result_table, scratch_table
from rules.season.sport import Sport
from rules.season.state import LEAGUE, Fixture, League, Season

_decode = msgspec.msgpack.Decoder(dict[str, Competition]).decode


class _Played(NamedTuple):
    fixture: Fixture
    outcome: Outcome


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

    def play(self, league: League, table: Table, *, last: int) -> None:
        """Finish the play-offs of a league whose season came from `still_to_play`.

        `last` is the number of the league's latest event.
        """
        office, met = Office(league, table), Counter[str]()
        for competition in league.season.competitions.values():
            if competition.entrants is None:
                self._sport.qualify(office, competition)
            run_knockout(office, competition)
            played: list[_Played] = []
            while games := _next_games(league.season, competition):
                for tie, fixture in games:
                    earlier = [it for it in played if set(it.fixture.clubs) & set(fixture.clubs)]
                    meeting = _meeting(league.season, competition, tie, fixture, earlier)
                    if meeting not in self._games:
                        self._games[meeting] = self._prepare(league, fixture, earlier, last)
                    met[meeting] += 1
                    sample = f"{met[meeting]} {table.roll('sample', sides=self._samples)}"
                    is_series = _is_series(competition, fixture)
                    outcome = self._outcome(meeting, sample, score_only=is_series)
                    _enter(fixture, outcome)
                    if not is_series:
                        played.append(_Played(fixture, outcome))
                run_knockout(office, competition)

    def _prepare(self, league: League, fixture: Fixture, earlier: list[_Played], last: int) -> Game:
        """Pick the sides as the earlier games left them: tired, hurt, banned, on a new tactic."""
        if earlier:
            league = _copy_for(league, {club for each in earlier for club in each.fixture.clubs})
            dice = KeyedDice(SeededVault(self._seed).secret(f"before {len(self._games)}"))
            office = Office(league, LiveTable(dice, last=last))
            for each in earlier:
                self._sport.after_game(office, league.fixture(each.fixture.game), each.outcome)
        opening = line_up_again(league, self._sport, league.fixture(fixture.game), self._seed)
        return self._sport.prepare(opening, self._charts)

    def _outcome(self, meeting: str, sample: str, *, score_only: bool) -> Outcome:
        if (subject := f"{meeting} {sample}") not in self._outcomes:
            table = (result_table if score_only else scratch_table)(self._seed, subject)
            self._outcomes[subject] = self._games[meeting](table)
        return self._outcomes[subject]


def _copy_for(league: League, clubs: Set[ClubId]) -> League:
    """Copy what these clubs' play-off games can change, and share the bulk that they cannot."""
    season = league.season
    players = {key: it for key, it in league.players.items() if it.club in clubs}
    fixtures = {key: it for key, it in season.fixtures.items() if it.competition != LEAGUE}
    fewer = replace(season, fixtures=fixtures, tallies={})
    copied = copy_of(replace(league, players=players, season=fewer))
    copied.players = league.players | copied.players
    copied.season.fixtures = season.fixtures | copied.season.fixtures
    copied.season.tallies = season.tallies
    return copied


def _next_games(season: Season, competition: Competition) -> list[tuple[Tie, Fixture]]:
    games = []
    for tie in (tie for ties in competition.ties.values() for tie in ties if not tie.verdict):
        left = (each for game in tie.games if not (each := season.fixtures[game]).is_over)
        games += [(tie, fixture) for fixture in islice(left, 1)]
    return games


def _is_series(competition: Competition, fixture: Fixture) -> bool:
    """A series has too many games to pick sides for each, so nothing is carried on from them."""
    return next(each.format.series for each in competition.phases if each.name == fixture.phase)


def _meeting(
    season: Season, competition: Competition, tie: Tie, fixture: Fixture, earlier: list[_Played]
) -> str:
    """Name the games that are alike. A second leg depends on the first, but a series does not."""
    is_series = _is_series(competition, fixture)
    legs = [] if is_series else [season.fixtures[game].score for game in tie.games]
    name = f"{competition.id} {fixture.home} {fixture.away} {fixture.neutral} {legs}"
    games = [sum(club in each.fixture.clubs for each in earlier) for club in fixture.clubs]
    return f"{name} after {games}" if earlier else name


def _enter(fixture: Fixture, outcome: Outcome) -> None:
    fixture.score, fixture.overtime = outcome.score, outcome.overtime
    fixture.shootout = outcome.shootout
    fixture.close("played")
