"""What a league's readers call its clubs, players and games."""

from collections.abc import Collection
from functools import cached_property

from league.access.viewer import Viewer
from league.projections.models import CompetitionRow, GameRow
from league.queries.clubs import player_names
from league.queries.leagues import club_names, league_row
from rules.core.events import ClubId, PlayerId
from rules.core.words import series, words
from rules.season.state import LEAGUE


class LeagueNames:
    """Each name is looked up when it is first wanted. A player has the name that he has now."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._clubs = club_names(viewer)
        self._players: dict[PlayerId, str] = {}
        self._games: dict[str, GameRow | None] = {}

    def expect(self, games: Collection[str], players: Collection[PlayerId]) -> None:
        """Look these up together, and not one by one."""
        rows = GameRow.objects.filter(league=self._viewer.league, game__in=games)
        self._games |= {row.game: row for row in rows}
        self._players |= player_names(self._viewer, players)

    def club(self, club: ClubId) -> str:
        return self._clubs.get(club, club)

    def player(self, player: PlayerId) -> str:
        if player not in self._players:
            # Team-mates have numbers close together, and are often named together.
            self._players |= player_names(self._viewer, range(player - 100, player + 100))
        return self._players.get(player, f"player {player}")

    def game(self, game: str) -> str:
        row = self.game_row(game)
        return f"{self.sides(row)} in week {row.week}" if row else game

    def sides(self, row: GameRow) -> str:
        if row.seats:
            return f"the board of {series(map(self.club, row.seats))}"
        sides = f"{self.club(row.home)} v {self.club(row.away)}"
        if row.competition == LEAGUE:
            return sides
        return f"{sides} ({self.competition(row.competition)})"

    def occasion(self, row: GameRow) -> str:
        """Return the name of a game's division, or else of its competition."""
        if row.competition == LEAGUE and row.division:
            return self.division(row.division)
        return self._titles.get(row.competition) or words(row.competition).capitalize()

    def competition(self, competition: str) -> str:
        return self._titles.get(competition) or f"the {words(competition)}"

    def division(self, number: int) -> str:
        return self._divisions.get(number, f"division {number}")

    def game_row(self, game: str) -> GameRow | None:
        if game not in self._games:
            self._games[game] = GameRow.objects.filter(
                league=self._viewer.league, game=game
            ).first()
        return self._games[game]

    @cached_property
    def _titles(self) -> dict[str, str]:
        rows = CompetitionRow.objects.filter(league=self._viewer.league).order_by("season")
        return dict(rows.values_list("competition", "state__title"))

    @cached_property
    def _divisions(self) -> dict[int, str]:
        return dict(enumerate(league_row(self._viewer).divisions, start=1))
