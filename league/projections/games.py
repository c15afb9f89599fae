"""Keeps games, with the statistics and tables that come of them."""

from collections.abc import Iterable

from league.projections import rows
from league.projections.models import GameRow, StandingRow
from league.projections.storage import upsert
from rules.core.events import ClubId, Event, PlayerId
from rules.season import entries, facts, inputs
from rules.season.competitions.corrections import SidesReplaced
from rules.season.fold import BORROWED
from rules.season.rare_events import HomeGamesSwapped
from rules.season.rulings.facts import FixtureChanged, GameReplaced
from rules.season.shape.forfeits import GameAwarded
from rules.season.state import FRIENDLY, Fixture, League, Tally


class GamesProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        # These hold the state's own objects, so `save` finds them as the last event left them.
        self._games: dict[str, tuple[int, Fixture]] = {}
        self._played_at_boards: list[GameRow] = []
        self._tallies: dict[tuple[int, str, ClubId, PlayerId], Tally] = {}

    def see(self, seq: int, event: Event) -> None:
        season = self._league.season
        self._see_rulings(event)
        match event:
            case facts.FixturesSet():
                self._touch(pairing.game for pairing in event.fixtures)
            case inputs.GamesCommitted():
                self._touch(event.commitments)
            case inputs.OrdersLocked() | inputs.LeagueRestored():
                self._touch(fixture.game for fixture in season.this_week())
            case facts.FixturesCancelled() | HomeGamesSwapped() | SidesReplaced():
                self._touch(event.games)
            case facts.GameFrozen() | facts.SeatVacated() | GameAwarded():
                self._touch([event.game])
            case entries.ResultEntered():
                self._touch([event.game])
                self._add_games_of(season.fixtures[event.game])
            case inputs.GameFinished() | facts.GameReported() if event.outcome:
                competition = season.fixtures[event.game].competition
                for line in event.outcome.lines if competition != FRIENDLY else ():
                    player = max(line.player, BORROWED)
                    tally = season.tallies[competition][line.club][player]
                    self._tallies[season.number, competition, line.club, player] = tally

    def save(self) -> None:
        slug = self._league.slug
        upsert(slug, [rows.game_row(*game) for game in self._games.values()])
        upsert(slug, self._played_at_boards)
        upsert(slug, [rows.stat_row(*tally) for tally in self._tallies.items()])

    def _see_rulings(self, event: Event) -> None:
        if isinstance(event, FixtureChanged) and event.season == self._league.season.number:
            self._touch([event.game])
        elif isinstance(event, GameReplaced):
            self._touch([event.game, event.successor])

    def _add_games_of(self, board: Fixture) -> None:
        if board.games:
            season = self._league.season
            earlier = sum(len(each.games) for each in season.fixtures.values() if each is not board)
            self._played_at_boards += rows.board_game_rows(season.number, board, after=earlier)

    def _touch(self, games: Iterable[str]) -> None:
        season = self._league.season
        self._games.update((game, (season.number, season.fixtures[game])) for game in games)


class TablesProjector:
    def __init__(self, league: League) -> None:
        self._league = league
        self._tables: dict[tuple[int, int], list[StandingRow]] = {}
        self._may_have_shrunk = False

    def see(self, seq: int, event: Event) -> None:
        if isinstance(event, facts.TablePublished):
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
