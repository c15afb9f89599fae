"""Football as a game: the SAEFL rules of one match."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rules.core.charts import Charts
from rules.core.errors import Fault
from rules.core.events import Event, Json, Who
from rules.core.game import GameOpened, Seat
from rules.core.luck import Stake
from rules.core.rulebook import Game, Narrator, TeamFile
from rules.core.scoreboard import Scoreboard
from rules.football.charts import FootballCharts, read_charts, shipped_charts
from rules.football.match.cast import Cast
from rules.football.match.facts import MATCH_FACTS
from rules.football.match.luck import stakes
from rules.football.match.narration import commentary, tell
from rules.football.match.opening import bad_opening, read_opening
from rules.football.match.play import Match
from rules.football.match.scoreboard import MatchScoreboard
from rules.football.match.worksheet import worksheets
from rules.football.match.write_up import highlight, write_up
from rules.football.options import MatchOptions
from rules.football.team_file import seat_teams


class FootballRulebook:
    name = "football"
    revision = 1
    game_events: Sequence[type[Event]] = MATCH_FACTS
    game_options: type[Struct] = MatchOptions

    write_up = staticmethod(write_up)
    highlight = staticmethod(highlight)

    def charts(self) -> Charts:
        return shipped_charts()

    def seat_teams(self, files: Sequence[TeamFile]) -> tuple[Seat, ...]:
        return seat_teams(files)

    def prepare(self, opening: GameOpened, charts: Charts) -> Game:
        return Match(read_opening(opening), _charts_of(opening, charts))

    def narrator(self, opening: GameOpened, charts: Charts) -> Narrator:
        cast = Cast.from_sheets(read_opening(opening))
        return lambda event: tell(event, cast)

    def name_of(self, opening: GameOpened, who: Who) -> str:
        return Cast.from_sheets(read_opening(opening)).full(who)

    def commentator(self, opening: GameOpened, charts: Charts) -> Narrator:
        return commentary(Cast(*opening.seats))

    def scoreboard(self, opening: GameOpened, charts: Charts) -> Scoreboard:
        return MatchScoreboard(opening)

    def stakes(
        self, opening: GameOpened, charts: Charts, events: Iterable[Event]
    ) -> Iterable[Stake]:
        return stakes(Cast.from_sheets(read_opening(opening)), events)

    def worksheet(self, opening: GameOpened, charts: Charts) -> tuple[Json, ...]:
        return worksheets(read_opening(opening), _charts_of(opening, charts))


def _charts_of(opening: GameOpened, charts: Charts) -> FootballCharts:
    if opening.charts not in (None, charts.digest):
        raise bad_opening([Fault("charts", "The match names other charts than those at hand.")])
    return read_charts(charts)
