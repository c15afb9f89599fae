"""Hockey as a league plays it: the game, and everything between games."""

from rules.core.charts import Charts
from rules.core.game import Outcome
from rules.hockey.cardmaker.constants import read_constants
from rules.hockey.charts import read_charts
from rules.hockey.league import aftermath, awards, dressing, off_season, schedule
from rules.hockey.league.affairs import HockeyAffairs
from rules.hockey.league.cards.importing import StatisticsFiles
from rules.hockey.league.laws import LAST_SEASON
from rules.hockey.league.options import DraftOptions, FineOptions, LeagueOptions
from rules.hockey.league.orders import paperwork, review, typed
from rules.hockey.league.orders.shape import HockeyOrders
from rules.hockey.league.players import corrected_player
from rules.hockey.league.reporting import HockeyReporting
from rules.hockey.league.scouting import orders_seen
from rules.hockey.league.statistics import STATISTICS
from rules.hockey.league.workbook import HockeyColumns
from rules.hockey.league.z_chart import HOST
from rules.hockey.rulebook import HockeyRulebook
from rules.season.business.trades import run_trades
from rules.season.office import Office
from rules.season.state import Fixture
from rules.zchart import steps as z_chart
from rules.zchart.options import ZChartOptions
from rules.zchart.sport import ZChartSport


class Hockey(HockeyAffairs, HockeyRulebook, ZChartSport):
    host = HOST
    league_options = (LeagueOptions, DraftOptions, FineOptions, ZChartOptions)
    option_defaults = {
        "meetings": 4,
        "equal_divisions": True,
        "promoted": 0,
        "forfeit_goals": 1,
        "points_for_win": 2,
        "points_for_overtime_loss": 1,
        "tie_breaks": (
            "wins_without_shootouts",
            "head_to_head",
            "goal_difference",
            "goals_scored",
            "lots",
        ),
    }
    stats = STATISTICS
    ratings = ("offense", "defense", "finish", "leak", LAST_SEASON, "goals", "assists", "games")
    squad_files = StatisticsFiles()
    reporting = HockeyReporting()
    workbook = HockeyColumns()
    orders_type = HockeyOrders
    has_friendlies = True
    closing_steps = {"awards": awards.present_awards, "rosters": off_season.close_season}

    found_squad = staticmethod(off_season.found_squad)
    in_play_offs = staticmethod(schedule.in_play_offs)
    play_offs = staticmethod(schedule.play_offs)
    champions = staticmethod(awards.champions)
    qualify = staticmethod(schedule.qualify)
    draft_orders = staticmethod(review.draft_orders)
    review_standing_orders = staticmethod(review.review_orders)
    orders_layout = staticmethod(paperwork.orders_layout)
    club_orders_layout = staticmethod(paperwork.draft_lists_layout)
    player_label = staticmethod(paperwork.player_label)
    read_sheet = staticmethod(typed.read_sheet)
    write_sheet = staticmethod(typed.write_sheet)
    orders_seen = staticmethod(orders_seen)
    team_file = staticmethod(dressing.write_team_file)
    corrected_player = staticmethod(corrected_player)
    line_up = staticmethod(dressing.line_up)

    def check_charts(self, charts: Charts) -> None:
        read_charts(charts)
        read_constants(charts)
        super().check_charts(charts)

    def open_season(self, office: Office) -> None:
        off_season.stock_rosters(office)
        schedule.draw_season(office)

    def after_game(self, office: Office, fixture: Fixture, outcome: Outcome) -> None:
        aftermath.after_game(office, fixture, outcome)
        z_chart.after_game(office, HOST, fixture)

    def end_week(self, office: Office) -> None:
        z_chart.end_week(office, HOST)
        run_trades(office, self, rule="house trades")
        off_season.end_draft_week(office)
