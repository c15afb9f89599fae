"""Football as a league plays it: the match, and everything between matches."""

from rules.core.events import ClubId, Json
from rules.football.league import aftermath, kickoff, recovery, review, squads
from rules.football.league.auto_manager import pick_side
from rules.football.league.columns import PLAYER_COLUMNS
from rules.football.league.laws import laws_of
from rules.football.league.options import LeagueOptions
from rules.football.league.orders import Orders
from rules.football.league.standing_orders import review_standing_orders
from rules.football.league.typed.reading import read_sheet
from rules.football.league.typed.writing import write_sheet
from rules.football.outcome import STATS
from rules.football.rulebook import FootballRulebook
from rules.football.sheet import STARTERS
from rules.season.divisions import draw_league_fixtures, promote_and_relegate
from rules.season.office import Office
from rules.season.state import Fixture, League


class Football(FootballRulebook):
    """Implements `rules.season.sport.Sport`."""

    league_options = (LeagueOptions,)
    option_defaults = {
        "starting_cash": 500_000,
        "points_for_win": 3,
        "points_for_draw": 1,
        "points_for_loss": 0,
        "tie_breaks": ("goal_difference", "goals_scored", "lots"),
    }
    stats = STATS
    side_size = STARTERS
    player_columns = PLAYER_COLUMNS
    orders_type = Orders

    found_squad = staticmethod(squads.found_squad)
    sign = staticmethod(squads.sign)
    review_orders = staticmethod(review.review_orders)
    review_standing_orders = staticmethod(review_standing_orders)
    read_sheet = staticmethod(read_sheet)
    write_sheet = staticmethod(write_sheet)
    line_up = staticmethod(kickoff.line_up)
    after_game = staticmethod(aftermath.after_game)
    end_week = staticmethod(recovery.rest)

    def open_season(self, office: Office) -> None:
        draw_league_fixtures(office, rule="2.4")

    def draft_orders(self, league: League, fixture: Fixture, club: ClubId) -> Json:
        return pick_side(league, league.clubs[club], laws_of(league)).as_orders()

    def end_season(self, office: Office) -> None:
        promote_and_relegate(office, rule="2.2")
        recovery.close_season(office)
