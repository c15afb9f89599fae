"""Hockey as a game: one meeting of two sides, by the cards and the charts."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.charts import Charts
from rules.core.errors import Fault
from rules.core.events import Event
from rules.core.game import GameOpened, Seat
from rules.core.rulebook import Game, Narrator, TeamFile
from rules.hockey.charts import read_charts, shipped_charts
from rules.hockey.game.clock import HockeyGame
from rules.hockey.game.facts import GAME_FACTS
from rules.hockey.game.narration import PlayByPlay
from rules.hockey.game.opening import bad_opening, read_opening
from rules.hockey.options import GameOptions
from rules.hockey.team_file import seat_teams


class HockeyRulebook:
    name = "hockey"
    revision = 1
    game_events: Sequence[type[Event]] = GAME_FACTS
    game_options: type[Struct] = GameOptions

    def charts(self) -> Charts:
        return shipped_charts()

    def seat_teams(self, files: Sequence[TeamFile]) -> tuple[Seat, ...]:
        return seat_teams(files)

    def prepare(self, opening: GameOpened, charts: Charts) -> Game:
        if not _played_with(opening, charts):
            raise bad_opening([Fault("charts", "The game names other charts than those at hand.")])
        return HockeyGame(read_opening(opening), read_charts(charts))

    def narrator(self, opening: GameOpened, charts: Charts | None = None) -> Narrator:
        """A game under a league's own charts needs them here, or its rolls will name no rows."""
        charts = charts or shipped_charts()
        known = read_charts(charts) if _played_with(opening, charts) else None
        return PlayByPlay(read_opening(opening), known)


def _played_with(opening: GameOpened, charts: Charts) -> bool:
    return opening.charts in (None, charts.digest)
