"""Slapshot as a league plays it: a tournament every season."""

from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import asdict

from rules.competition.standings import TableRules
from rules.core.charts import Charts
from rules.core.events import Event
from rules.core.game import GameOpened
from rules.season.boards import BoardPosition, SeatPosition
from rules.season.sport import Sport
from rules.season.statistics import Statistics
from rules.slapshot.deck import read_deck
from rules.slapshot.league import season
from rules.slapshot.outcome import INJURIES, STATS
from rules.slapshot.progress import progress
from rules.slapshot.rulebook import SlapshotRulebook


class Slapshot(SlapshotRulebook, Sport):
    option_defaults = {"points_for_win": 1, "points_for_draw": 0, "promoted": 0}
    unused_options = (
        *TableRules.__struct_fields__,
        *("meetings", "promoted", "equal_divisions", "conferences", "starting_cash"),
        *("midweek_deadline", "forfeit_goals", "wait_for_reports"),
    )
    stats = Statistics(names=STATS, telling=(INJURIES,))
    has_boards = True
    closing_steps = {"titles": season.crown_winner}

    check_size = staticmethod(season.check_size)
    open_season = staticmethod(season.open_season)
    line_up = staticmethod(season.line_up)
    after_ruling = staticmethod(season.after_ruling)
    end_week = staticmethod(season.end_week)

    def check_charts(self, charts: Charts) -> None:
        read_deck(charts)

    def board_position(self, opening: GameOpened, events: Sequence[Event]) -> BoardPosition:
        board = progress(opening, events)
        seats = [
            SeatPosition(
                wins=seat.wins,
                place=seat.place,
                counters={"trades_left": seat.trades_left},
                team=[to_builtins(asdict(card)) for card in seat.team],
            )
            for seat in board.seats
        ]
        return BoardPosition(round=board.round, seats=seats)
