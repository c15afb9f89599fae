"""Hockey as a game: one meeting of two sides, by the cards and the charts."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rules.core.charts import Charts
from rules.core.errors import Fault
from rules.core.events import Event, Who
from rules.core.game import GameOpened, Seat
from rules.core.luck import Stake
from rules.core.rulebook import Game, Narrator, TeamFile
from rules.core.scoreboard import Scoreboard
from rules.hockey.charts import HockeyCharts, read_charts, shipped_charts
from rules.hockey.game.cast import Cast
from rules.hockey.game.clock import HockeyGame
from rules.hockey.game.facts import GAME_FACTS
from rules.hockey.game.luck import stakes
from rules.hockey.game.narration import PlayByPlay, commentary
from rules.hockey.game.opening import bad_opening, read_opening
from rules.hockey.game.scoreboard import RinkScoreboard
from rules.hockey.game.write_up import highlight, write_up
from rules.hockey.options import GameOptions
from rules.hockey.team_file import seat_teams


class HockeyRulebook:
    name = "hockey"
    revision = 1
    open_odds = True
    game_events: Sequence[type[Event]] = GAME_FACTS
    game_options: type[Struct] = GameOptions

    write_up = staticmethod(write_up)
    highlight = staticmethod(highlight)

    def charts(self) -> Charts:
        return shipped_charts()

    def seat_teams(self, files: Sequence[TeamFile]) -> tuple[Seat, ...]:
        return seat_teams(files)

    def prepare(self, opening: GameOpened, charts: Charts) -> Game:
        return HockeyGame(read_opening(opening), _charts_of(opening, charts))

    def stakes(
        self, opening: GameOpened, charts: Charts, events: Iterable[Event]
    ) -> Iterable[Stake]:
        return stakes(Cast.from_sheets(read_opening(opening)), charts, events)

    def narrator(self, opening: GameOpened, charts: Charts) -> Narrator:
        return PlayByPlay(read_opening(opening), _charts_of(opening, charts))

    def name_of(self, opening: GameOpened, who: Who) -> str:
        return Cast.from_sheets(read_opening(opening)).full(who)

    def commentator(self, opening: GameOpened, charts: Charts) -> Narrator:
        return commentary(Cast(*opening.seats))

    def scoreboard(self, opening: GameOpened, charts: Charts) -> Scoreboard:
        return RinkScoreboard(opening)


def _charts_of(opening: GameOpened, charts: Charts) -> HockeyCharts:
    if opening.charts not in (None, charts.digest):
        raise bad_opening([Fault("charts", "The game names other charts than those at hand.")])
    return read_charts(charts)
