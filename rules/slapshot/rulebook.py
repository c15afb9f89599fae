"""Slapshot as a game: a whole board, or an exhibition between two teams."""

from collections.abc import Iterable, Sequence

from rules.core.charts import Charts
from rules.core.events import Event
from rules.core.game import GameOpened, Seat
from rules.core.luck import Stake
from rules.core.rulebook import Game, Narrator, TeamFile
from rules.core.scoreboard import Scoreboard
from rules.core.table import Question, Wording
from rules.slapshot.deck import read_deck, shipped_charts
from rules.slapshot.facts import FACTS
from rules.slapshot.luck import stakes
from rules.slapshot.narration import Commentary
from rules.slapshot.opening import prepare
from rules.slapshot.scoreboard import BoardScoreboard
from rules.slapshot.team_file import seat_teams
from rules.slapshot.wording import word_question
from rules.slapshot.write_up import highlight, write_up


class SlapshotRulebook:
    name = "slapshot"
    revision = 1
    open_odds = True
    game_events: Sequence[type[Event]] = FACTS

    write_up = staticmethod(write_up)
    highlight = staticmethod(highlight)

    def charts(self) -> Charts:
        return shipped_charts()

    def seat_teams(self, files: Sequence[TeamFile]) -> tuple[Seat, ...]:
        return seat_teams(files)

    def prepare(self, opening: GameOpened, charts: Charts) -> Game:
        return prepare(opening, charts)

    def stakes(
        self, opening: GameOpened, charts: Charts, events: Iterable[Event]
    ) -> Iterable[Stake]:
        return stakes(events)

    def narrator(self, opening: GameOpened, charts: Charts) -> Narrator:
        return Commentary({seat.club: seat.name for seat in opening.seats})

    def commentator(self, opening: GameOpened, charts: Charts) -> Narrator:
        """Each sentence is made from its own event and the seats' names, so one telling does."""
        return self.narrator(opening, charts)

    def scoreboard(self, opening: GameOpened, charts: Charts) -> Scoreboard:
        return BoardScoreboard(opening, read_deck(charts))

    def word_question(self, question: Question) -> Wording:
        return word_question(question)
