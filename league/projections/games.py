"""Keeps games, with the statistics and tables that come of them."""

from collections.abc import Iterable

from league.projections import rows
from league.projections.models import GameRow, StandingRow
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import ClubId, PlayerId
from rules.season import entries, facts, inputs
from rules.season.competitions.corrections import SidesReplaced
from rules.season.fold import BORROWED
from rules.season.rare_events import HomeGamesSwapped
from rules.season.rollbacks import LeagueRolledBack
from rules.season.rulings.facts import FixtureChanged, GameReplaced
from rules.season.shape.forfeits import GameAwarded
from rules.season.state import FRIENDLY, Fixture, League, Tally


class GamesProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        # These hold the state's own objects, so `save` finds them as the last event left them.
        self._games: dict[str, tuple[int, Fixture]] = {}
        self._played_at_boards: list[GameRow] = []
        self._tallies: dict[tuple[int, str, ClubId, PlayerId], Tally] = {}

    @sees
    def _drawn(self, seq: int, event: facts.FixturesSet) -> None:
        self._touch(pairing.game for pairing in event.fixtures)

    @sees
    def _committed(self, seq: int, event: inputs.GamesCommitted | LeagueRolledBack) -> None:
        self._touch(event.commitments)

    @sees
    def _week_changed(self, seq: int, event: inputs.OrdersLocked | inputs.LeagueRestored) -> None:
        self._touch(fixture.game for fixture in self._league.season.this_week())

    @sees
    def _games_changed(
        self, seq: int, event: facts.FixturesCancelled | HomeGamesSwapped | SidesReplaced
    ) -> None:
        self._touch(event.games)

    @sees
    def _game_changed(
        self, seq: int, event: facts.GameFrozen | facts.SeatVacated | GameAwarded
    ) -> None:
        self._touch([event.game])

    @sees
    def _ruled_on(self, seq: int, event: FixtureChanged) -> None:
        if event.season == self._league.season.number:
            self._touch([event.game])

    @sees
    def _replaced(self, seq: int, event: GameReplaced) -> None:
        self._touch([event.game, event.successor])

    @sees
    def _entered(self, seq: int, event: entries.ResultEntered) -> None:
        self._touch([event.game])
        self._add_games_of(self._league.season.fixtures[event.game])

    @sees
    def _tallied(self, seq: int, event: inputs.GameFinished | facts.GameReported) -> None:
        season = self._league.season
        competition = season.fixtures[event.game].competition
        for line in event.outcome.lines if event.outcome and competition != FRIENDLY else ():
            player = max(line.player, BORROWED)
            tally = season.tallies[competition][line.club][player]
            self._tallies[season.number, competition, line.club, player] = tally

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, [rows.game_row(*game) for game in self._games.values()])
        upsert(slug, self._played_at_boards)
        upsert(slug, [rows.stat_row(*tally) for tally in self._tallies.items()])

    def _add_games_of(self, board: Fixture) -> None:
        if board.games:
            season = self._league.season
            earlier = sum(len(each.games) for each in season.fixtures.values() if each is not board)
            self._played_at_boards += rows.board_game_rows(season.number, board, after=earlier)

    def _touch(self, games: Iterable[str]) -> None:
        season = self._league.season
        self._games.update((game, (season.number, season.fixtures[game])) for game in games)


class TablesProjector(Part):
    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._tables: dict[tuple[int, int], list[StandingRow]] = {}
        self._may_have_shrunk = False

    @sees
    def _published(self, seq: int, event: facts.TablePublished) -> None:
        season = self._league.season.number
        self._tables[season, event.division] = list(rows.standing_rows(season, event))
        self._may_have_shrunk |= any(club.is_expunged for club in self._league.clubs.values())

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, [row for table in self._tables.values() for row in table])
        if self._may_have_shrunk:
            standings = StandingRow.objects.filter(league=slug)
            for (season, division), table in self._tables.items():
                standings.filter(season=season, division=division, place__gt=len(table)).delete()
