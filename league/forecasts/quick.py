"""A share of a quick forecast: one season played in full, and many drawn from its games."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from league.batches.plan import key_for
from league.forecasts.draws import deal
from league.forecasts.endings import Endings
from league.forecasts.play_offs import PlayOffs
from league.forecasts.tables import DrawnTables
from rules.competition.standings import Result, TableRules
from rules.core.events import ClubId
from rules.core.game import Outcome
from rules.core.options import group_of
from rules.core.rulebook import Game
from rules.season.divisions import circuits
from rules.season.shape.promotion import moves
from rules.season.simulation import Simulation, result_table, scratch_table
from rules.season.sport import Sport
from rules.season.state import LEAGUE, Fixture, League


def draw_seasons(
    start: League,
    revisions: Mapping[int, Sport],
    seed: str,
    *,
    last: int,
    seasons: int,
    samples: int,
) -> Endings:
    """Play each league game that is left `samples` times, and draw `seasons` from the results."""
    pilot = _Pilot(start, revisions, seed, last=last, samples=samples)
    play_offs = PlayOffs(pilot.league, pilot.sport, seed, samples)
    pilot.play_until(lambda season: season.tables_final)
    endings, table = Endings(), scratch_table(seed, "play-offs")
    is_ranked = start.season.tables_final
    for order in [None] * seasons if is_ranked else _orders(pilot, seasons):
        league = replace(pilot.league, season=play_offs.still_to_play(pilot.league.season))
        if order:
            _publish(league, order)
        play_offs.play(league, table, last=pilot.last)
        league.season.moves = moves(league)
        endings.add(league, pilot.sport)
    return endings


class _Pilot(Simulation):
    """It gives each game the sides that it might really have: tired, injured, banned or sold."""

    def __init__(
        self, league: League, revisions: Mapping[int, Sport], seed: str, *, last: int, samples: int
    ) -> None:
        super().__init__(league, revisions, seed, last=last)
        self.samples = samples
        self._others: dict[str, list[Result]] = {}

    @property
    def last(self) -> int:
        return self._clerk.table.last

    def play_game(self, fixture: Fixture, game: Game) -> Outcome:
        if fixture.competition == LEAGUE:
            tables = (
                result_table(self.seed, f"{fixture.game} {n}") for n in range(1, self.samples)
            )
            self._others[fixture.game] = [_result(fixture, game(table)) for table in tables]
        return super().play_game(fixture, game)

    def games_among(self, clubs: list[ClubId]) -> list[list[Result]]:
        """Return each game's samples. Those of one that was over, or forfeited, are alike."""
        return [
            [result, *self._others.get(fixture.game, [result] * (self.samples - 1))]
            for fixture in self.league.season.fixtures.values()
            if fixture.competition == LEAGUE and (result := fixture.result)
            if fixture.home in clubs and fixture.away in clubs
        ]


def _result(fixture: Fixture, outcome: Outcome) -> Result:
    home, away = outcome.score
    return Result(fixture.home, fixture.away, home, away, outcome.overtime, outcome.shootout)


def _orders(pilot: _Pilot, seasons: int) -> Iterator[list[ClubId]]:
    """Yield all the clubs for each season, in an order that gives every table its own."""
    league = pilot.league
    rules, rankings = group_of(TableRules, league.options), []
    for number, circuit in enumerate(circuits(league)):
        clubs = [club for club in circuit if not league.clubs[club].is_expunged]
        games, key = pilot.games_among(clubs), key_for(pilot.seed, "tables", number)
        picks = deal(key, seasons=seasons, games=len(games), samples=pilot.samples)
        tables = DrawnTables(clubs, games, rules, league.season.adjustments)
        rankings.append(tables.rank(picks, scratch_table(pilot.seed, f"lots {number}")))
    for ranked in zip(*rankings, strict=True):
        yield [club for table in ranked for club in table]


def _publish(league: League, order: list[ClubId]) -> None:
    season = league.season
    season.places = {
        division: [club for club in order if league.clubs[club].division == division]
        for division in league.division_numbers
    }
    if season.overall:
        season.overall = {club: place for place, club in enumerate(order, start=1)}
