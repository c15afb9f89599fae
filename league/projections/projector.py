"""Keeps the read models in step with a league, by watching its events as they are folded."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from league.projections import models, rows
from league.projections.business import MarketProjector, SealsProjector
from league.projections.careers import CareersProjector
from league.projections.charts import ChartsProjector
from league.projections.competitions import CompetitionsProjector
from league.projections.orders import OrdersProjector
from league.projections.storage import Part, upsert
from rules.core.events import ClubId, Event, PlayerId
from rules.season import entries, facts, inputs
from rules.season.business.players import CardsChanged, PlayerMoved, PlayerRenamed
from rules.season.fold import BORROWED
from rules.season.shape.forfeits import GameAwarded
from rules.season.shape.membership import ClubLeft
from rules.season.shape.withdrawals import WithdrawalSettled
from rules.season.state import Fixture, League, Player, Tally

_PARTS: tuple[type[Part], ...] = (
    ChartsProjector,
    OrdersProjector,
    SealsProjector,
    MarketProjector,
    CareersProjector,
    CompetitionsProjector,
)
_MEMBER_EVENTS = (
    inputs.RoleGranted,
    inputs.RoleRevoked,
    inputs.BooksOpened,
    inputs.LeagueRestored,
    WithdrawalSettled,
    ClubLeft,
)


class Projector:
    """Remembers what each event touched. `save` then writes those rows, once each."""

    def __init__(self, league: League) -> None:
        self._league = league
        self._clubs_as_saved = {club.id: repr(club) for club in league.clubs.values()}
        self._start_afresh()

    def see(self, seq: int, event: Event) -> None:
        self._see_players(event)
        self._see_games(event)
        for part in self._parts:
            part.see(seq, event)
        self._see_entries(seq, event)
        if isinstance(event, _MEMBER_EVENTS):
            self._members_changed = True
        if isinstance(event, facts.ClubJoined):
            self._clubs[event.club] = self._league.clubs[event.club]

    def save(self) -> None:
        league = self._league
        clubs = {club.id: repr(club) for club in league.clubs.values()}
        changed = [club for club in clubs if clubs[club] != self._clubs_as_saved.get(club)]
        self._upsert([rows.league_row(league)])
        self._upsert([rows.club_row(league.clubs[club]) for club in changed])
        gone = [club for club in self._clubs.values() if club.id not in league.clubs]
        self._upsert([rows.club_row(club, gone=True) for club in gone])
        if self._members_changed:
            self._upsert([rows.member_row(member) for member in league.members.values()])
        self._upsert([rows.player_row(player) for player in self._players.values()])
        models.PlayerRow.objects.filter(league=league.slug, number__in=self._left).update(club="")
        self._upsert([rows.game_row(*game) for game in self._games.values()])
        self._upsert([rows.stat_row(*tally) for tally in self._tallies.items()])
        self._save_tables()
        self._upsert(self._absences)
        self._upsert(self._postings)
        self._upsert(self._rulings)
        for part in self._parts:
            part.save()
        self._save_what_is_left()
        self._clubs_as_saved = clubs
        self._start_afresh()

    def _start_afresh(self) -> None:
        # These hold the state's own objects, so `save` finds them as the last event left them.
        self._clubs = dict(self._league.clubs)
        self._players: dict[PlayerId, Player] = {}
        self._left: list[PlayerId] = []
        self._games: dict[str, tuple[int, Fixture]] = {}
        self._tallies: dict[tuple[int, str, ClubId, PlayerId], Tally] = {}
        self._members_changed = False
        self._tables: dict[tuple[int, int], list[models.StandingRow]] = {}
        self._parts: list[Part] = [part(self._league) for part in _PARTS]
        self._absences: list[models.AbsenceRow] = []
        self._games_left: dict[int, int] = {}
        self._postings: list[models.PostingRow] = []
        self._rulings: list[models.RulingRow] = []

    def _see_players(self, event: Event) -> None:
        match event:
            case facts.PlayerJoined() | entries.AbsenceEntry() | entries.DisciplinaryPointsAdded():
                self._touch_players([event.player])
            case PlayerMoved() | PlayerRenamed():
                self._touch_players([event.player])
            case CardsChanged():
                self._touch_players([*event.cards, *event.hidden])
            case facts.PlayerLeft():
                self._left.append(event.player)
            case facts.PlayerCountersSet():
                self._touch_players(event.values)
            case facts.AbsencesShortened():
                self._touch_players(remaining.player for remaining in event.absences)
            case facts.DisciplineWiped():
                self._touch_players(self._league.players)

    def _see_games(self, event: Event) -> None:
        season = self._league.season
        match event:
            case facts.FixturesSet():
                self._touch_games(pairing.game for pairing in event.fixtures)
            case inputs.GamesCommitted():
                self._touch_games(event.commitments)
            case inputs.OrdersLocked() | inputs.LeagueRestored():
                self._touch_games(fixture.game for fixture in season.this_week())
            case facts.FixturesCancelled():
                self._touch_games(event.games)
            case facts.GameFrozen() | entries.ResultEntered() | GameAwarded():
                self._touch_games([event.game])
            case inputs.GameFinished():
                competition = season.fixtures[event.game].competition
                for line in event.outcome.lines:
                    player = max(line.player, BORROWED)
                    tally = season.tallies[competition][line.club][player]
                    self._tallies[season.number, competition, line.club, player] = tally

    def _see_entries(self, seq: int, event: Event) -> None:
        season = self._league.season.number
        match event:
            case facts.TablePublished():
                self._tables[season, event.division] = list(rows.standing_rows(season, event))
            case entries.AbsenceEntry():
                self._absences.append(rows.absence_row(self._league, seq, event))
            case facts.AbsencesShortened():
                self._games_left |= {each.entry: each.games_left for each in event.absences}
            case entries.Fined() | entries.Paid() | entries.PaidToClub():
                self._postings += rows.posting_rows(self._league, seq, event)
            case _ if type(event) in rows.RULINGS:
                self._rulings.append(rows.ruling_row(self._league, seq, event))

    def _touch_players(self, players: Iterable[PlayerId]) -> None:
        self._players.update((player, self._league.players[player]) for player in players)

    def _touch_games(self, games: Iterable[str]) -> None:
        season = self._league.season
        self._games.update((game, (season.number, season.fixtures[game])) for game in games)

    def _save_tables(self) -> None:
        self._upsert([row for table in self._tables.values() for row in table])
        if any(club.is_expunged for club in self._clubs.values()):
            standings = models.StandingRow.objects.filter(league=self._league.slug)
            for (season, division), table in self._tables.items():
                standings.filter(season=season, division=division, place__gt=len(table)).delete()

    def _save_what_is_left(self) -> None:
        entries_by_games_left = defaultdict(list)
        for entry, games_left in self._games_left.items():
            entries_by_games_left[games_left].append(entry)
        absences = models.AbsenceRow.objects.filter(league=self._league.slug)
        for games_left, served in entries_by_games_left.items():
            absences.filter(entry__in=served).update(games_left=games_left)

    def _upsert(self, batch: Sequence[models.Projection]) -> None:
        upsert(self._league.slug, batch)
