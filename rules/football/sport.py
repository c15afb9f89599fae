"""Football as a league plays it: the match, and everything between matches."""

from rules.core.charts import Charts
from rules.core.events import ClubId, Json
from rules.core.game import Outcome
from rules.football.business import affairs
from rules.football.business.prize_chart import CHART, read_prizes
from rules.football.charts import read_charts
from rules.football.competitions import play_offs, programme
from rules.football.competitions.options import CompetitionOptions
from rules.football.league import aftermath, corrections, kickoff, recovery, review, squads
from rules.football.league.auto_manager import pick_side
from rules.football.league.columns import PLAYER_COLUMNS
from rules.football.league.laws import laws_of
from rules.football.league.missed_orders import count_missed_weeks
from rules.football.league.options import LeagueOptions
from rules.football.league.orders import Orders
from rules.football.league.paperwork import orders_layout
from rules.football.league.reporting import FootballReporting
from rules.football.league.scouting import orders_seen
from rules.football.league.selection import Selection
from rules.football.league.standing_orders import review_standing_orders
from rules.football.league.team_files import write_team_file
from rules.football.league.typed.reading import read_sheet
from rules.football.league.typed.writing import write_sheet
from rules.football.league.z_chart import HOST
from rules.football.outcome import BOOKINGS, PENALTIES, SEND_OFFS, SHOTS, STATS
from rules.football.rulebook import FootballRulebook
from rules.football.sheet import STARTERS
from rules.football.workbook import FootballColumns
from rules.season.office import Office
from rules.season.shape.promotion import promote_and_relegate
from rules.season.sport import LineUps
from rules.season.state import Fixture, League
from rules.season.statistics import Statistics
from rules.zchart import steps as z_chart
from rules.zchart.options import ZChartOptions
from rules.zchart.sport import ZChartSport


def _write_off_and_promote(office: Office) -> None:
    affairs.write_off_debts(office)
    promote_and_relegate(office, rule="2.2")


class Football(affairs.FootballAffairs, FootballRulebook, ZChartSport):
    host = HOST
    league_options = (LeagueOptions, CompetitionOptions, *affairs.OPTION_GROUPS, ZChartOptions)
    option_defaults = {
        "starting_cash": 500_000,
    }
    stats = Statistics(names=STATS, telling=(SHOTS, PENALTIES, BOOKINGS, SEND_OFFS))
    ratings = tuple(column.key for column in PLAYER_COLUMNS)
    squad_files = squads.FootballSquads(
        columns=PLAYER_COLUMNS, side_size=STARTERS, sign_one=squads.sign
    )
    reporting = FootballReporting()
    workbook = FootballColumns()
    orders_type = Orders
    orders_hold = False
    has_draws = True
    is_default = True
    has_market = has_nations = has_friendlies = True
    closing_steps = {
        "levy": affairs.record_cash_and_levy,
        "prizes": affairs.pay_prizes,
        "promotion": _write_off_and_promote,
        "careers": affairs.retire_and_recruit,
        "reset": recovery.close_season,
    }

    found_squad = staticmethod(squads.found_squad)
    stand_in_ratings = staticmethod(squads.stand_in_ratings)
    orders_seen = staticmethod(orders_seen)
    guess_ratings = staticmethod(squads.guess_ratings)
    team_file = staticmethod(write_team_file)
    in_play_offs = staticmethod(play_offs.in_play_offs)
    qualify = staticmethod(programme.qualify)
    review_orders = staticmethod(review.review_orders)
    review_standing_orders = staticmethod(review_standing_orders)
    orders_layout = staticmethod(orders_layout)
    read_sheet = staticmethod(read_sheet)
    write_sheet = staticmethod(write_sheet)
    ban_games = staticmethod(corrections.ban_games)
    corrected_player = staticmethod(corrections.corrected_player)

    def check_charts(self, charts: Charts) -> None:
        read_charts(charts)
        read_prizes(charts.texts[CHART])
        super().check_charts(charts)

    def open_season(self, office: Office) -> None:
        programme.draw_season(office)
        affairs.open_season(office)

    def draft_orders(self, league: League, fixture: Fixture, club: ClubId) -> Json:
        laws = laws_of(league)
        return pick_side(Selection(league, fixture, league.clubs[club], laws), laws).as_orders()

    def line_up(self, office: Office, fixture: Fixture) -> LineUps:
        settled = kickoff.line_up(office, fixture)
        affairs.before_game(office, fixture, settled.sheets)
        return settled

    def after_game(self, office: Office, fixture: Fixture, outcome: Outcome) -> None:
        aftermath.after_game(office, fixture, outcome)
        if not fixture.is_friendly:
            affairs.after_game(office, fixture)
        z_chart.after_game(office, HOST, fixture)

    def end_week(self, office: Office) -> None:
        recovery.rest(office)
        z_chart.end_week(office, HOST)
        count_missed_weeks(office)
        affairs.end_week(office)
