"""What a history comes to, gathered as its events are folded. Both sides are read in this way."""

from copy import deepcopy
from typing import NamedTuple, Self

from rules.competition.standings import Row
from rules.core.events import ClubId, Event, PlayerId
from rules.core.game import BoardGame
from rules.core.visibility import Sight
from rules.core.words import series, words
from rules.season import entries
from rules.season.facts import TablePublished
from rules.season.fold import fold
from rules.season.inputs import GameFinished, SeasonOpened
from rules.season.rulings import facts as ruled
from rules.season.rulings.folds import kind_of, set_status
from rules.season.state import LEAGUE, AbsenceKind, Fixture, League, Season
from rules.season.telling import tell

_BOOKS = Sight(books=True)


class Told(NamedTuple):
    season: int
    week: int
    kind: str
    text: str


class Spell(NamedTuple):
    """A ban or an injury, as it was given."""

    season: int
    week: int
    kind: AbsenceKind
    club: str
    player: str
    games: int


class Story:
    """It folds the league that it is given, and is the `Names` of that league."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.entries: list[tuple[int, Told]] = []
        """Every result, card, ban, injury, payment and honour, with its event."""
        self.seasons: dict[int, Season] = {}
        self.tables: dict[tuple[int, str], tuple[Row, ...]] = {}
        """The latest that were published, by season and division."""
        self.honours: dict[tuple[int, str], list[str]] = {}
        """The winners, by season and name."""
        self._spells: dict[int, Spell] = {}
        self._cancelled: set[int] = set()
        self._clubs = {club.id: club.name for club in league.clubs.values()}
        self._players = {player.id: player.name for player in league.players.values()}

    def copy(self) -> Self:
        return deepcopy(self)

    @property
    def spells(self) -> list[Spell]:
        return [spell for seq, spell in self._spells.items() if seq not in self._cancelled]

    def see(self, seq: int, event: Event) -> None:
        if isinstance(event, SeasonOpened):
            self.close()
        fold(self.league, seq, event)
        season = self.league.season
        if isinstance(event, TablePublished):
            self.tables[season.number, self.division(event.division)] = event.rows
        elif isinstance(event, GameFinished):
            games = event.outcome.games
            self.entries += (self._told(seq, event, self._at_a_board(it)) for it in games)
        elif isinstance(event, entries.Entry):
            self.entries.append(self._told(seq, event, self.tell(event)))
            self._enter(seq, event, season)

    def close(self) -> None:
        """Keep the season in hand, and the names of those who may leave after it."""
        league = self.league
        self.seasons[league.season.number] = league.season
        self._clubs |= {club.id: club.name for club in league.clubs.values()}
        self._players |= {player.id: player.name for player in league.players.values()}

    def tell(self, event: Event) -> str:
        return tell(event, self, _BOOKS) or ""

    def _told(self, seq: int, event: Event, text: str) -> tuple[int, Told]:
        season = self.league.season
        return seq, Told(season.number, season.week, event.type_name(), text)

    def _at_a_board(self, game: BoardGame) -> str:
        home, away = game.score
        return f"{self.club(game.home)} v {self.club(game.away)} ended {home}-{away} at a board."

    def _enter(self, seq: int, entry: entries.Entry, season: Season) -> None:
        match entry:
            case entries.Suspended() | entries.Injured():
                who = self.club(entry.club), self.player(entry.player)
                self._spells[seq] = Spell(
                    season.number, season.week, kind_of(entry), *who, entry.games
                )
            case ruled.AbsenceCorrected() if spell := self._spells.get(entry.entry):
                self._spells[entry.entry] = spell._replace(games=spell.games + entry.change)
            case ruled.EntryCancelled():
                self._cancelled.add(entry.entry)
            case ruled.EntryRestored():
                self._cancelled.discard(entry.entry)
            case ruled.FixtureChanged() if entry.season in self.seasons:
                set_status(self.seasons[entry.season], entry)
            case entries.Honoured():
                where = self.division(entry.division) if entry.division else ""
                name = entry.name if where in entry.name else f"{entry.name}, {where}"
                self.honours.setdefault((entry.season, name), []).append(entry.winner)

    def club(self, club: ClubId) -> str:
        if club in self.league.clubs:
            self._clubs[club] = self.league.clubs[club].name
        return self._clubs.get(club, club)

    def player(self, player: PlayerId) -> str:
        if player in self.league.players:
            self._players[player] = self.league.players[player].name
        return self._players.get(player, f"player {player}")

    def game(self, game: str) -> str:
        for season in (self.league.season, *self.seasons.values()):
            if fixture := season.fixtures.get(game):
                return f"{self.sides(fixture)} in week {fixture.week}"
        return game

    def sides(self, fixture: Fixture) -> str:
        if fixture.is_board:
            return f"the board of {series(map(self.club, fixture.seats))}"
        return f"{self.club(fixture.home)} v {self.club(fixture.away)}"

    def occasion(self, season: Season, fixture: Fixture) -> str:
        """Return the name of a game's division, or else of its competition."""
        if fixture.competition == LEAGUE and fixture.division:
            return self.division(fixture.division)
        if held := season.competitions.get(fixture.competition):
            return f"{held.title}, {words(fixture.phase)}"
        return words(fixture.phase or fixture.competition).capitalize()

    def competition(self, competition: str) -> str:
        held = self.league.season.competitions.get(competition)
        return held.title if held else f"the {words(competition)}"

    def division(self, number: int) -> str:
        return dict(enumerate(self.league.divisions, start=1)).get(number, f"division {number}")
