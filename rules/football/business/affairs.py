"""A football club's business, as the league's calendar meets it."""

from rules.football.business import awards, careers, club_awards, market, money, prizes, review
from rules.football.business.assistants import dismiss_assistants
from rules.football.business.options import BusinessOptions, terms_of
from rules.football.business.orders import ClubOrders
from rules.football.business.paperwork import club_orders_layout, label_with_age
from rules.football.business.squad_rules import FootballSquads
from rules.football.league.founders import keep_founding_positions
from rules.football.league.names import renaming_problem
from rules.season.business.policy import ClubAffairs
from rules.season.business.trades import lapse_offers
from rules.season.office import Office
from rules.zchart import steps as z_chart

OPTION_GROUPS = (BusinessOptions,)


class FootballAffairs(FootballSquads, ClubAffairs):
    """It also implements `TakesPositions`."""

    club_orders_type = ClubOrders
    has_awards = has_money = True

    draft_club_orders = staticmethod(review.draft_club_orders)
    review_club_orders = staticmethod(review.review_club_orders)
    club_orders_layout = staticmethod(club_orders_layout)
    player_label = staticmethod(label_with_age)
    take_club_orders = staticmethod(market.take_club_orders)
    keep_founding_positions = staticmethod(keep_founding_positions)
    running_costs = staticmethod(money.running_costs)
    player_name_problem = staticmethod(renaming_problem)
    rulebook_awards = staticmethod(awards.awards)
    award_leaders = staticmethod(prizes.award_leaders)


def open_season(office: Office) -> None:
    """Follows the draw of the fixtures."""
    if not terms_of(office.league).economy:
        dismiss_assistants(office)
    market.draw_transfer_list(office, week=1)


before_game = club_awards.mark_sides
after_game = money.pay_gates


def end_week(office: Office) -> None:
    """Follows the week's rest, and comes before its tables."""
    season = office.league.season
    if season.league_round:
        money.pay_reported_gates(office)
        money.pay_running_costs(office)
        market.do_business(office)
    market.choose_releases(office)
    money.fine_large_squads(office)
    if season.week == careers.ageing_week(season):
        careers.age_players(office)
    market.draw_transfer_list(office, week=season.week + 1)


# The steps of a season's closing, in order. Clubs go up and down before the last.

record_cash_and_levy = money.record_cash_and_levy
pay_prizes = prizes.pay_prizes
write_off_debts = money.write_off_debts


def retire_and_recruit(office: Office) -> None:
    z_chart.close_season(office)
    lapse_offers(office, rule="H6")
    careers.retire_and_recruit(office)
