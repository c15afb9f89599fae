"""From one season to the next: retirements, a new set of cards, and the draft."""

from rules.hockey.league import draft
from rules.hockey.league.aftermath import ABSENCES
from rules.hockey.league.awards import champion
from rules.hockey.league.cards import invention, sets
from rules.hockey.league.laws import (
    DRAFT_PLACE,
    LAST_SEASON,
    STARTS_IN_A_ROW,
    has_real_cards,
    is_replay,
    laws_of,
)
from rules.season.absences import shorten_absences
from rules.season.business.trades import lapse_offers
from rules.season.counters import count, set_clubs, set_players
from rules.season.divisions import league_order
from rules.season.office import Office
from rules.season.state import Club
from rules.zchart import steps as z_chart


def close_season(office: Office) -> None:
    """Only suspensions carry into the next season."""
    league = office.league
    z_chart.close_season(office)
    lapse_offers(office, rule="house trades")
    shorten_absences(office, league.players.values(), {"injury": None}, rule=ABSENCES)
    rested = dict.fromkeys(league.players, 0)
    set_players(office, STARTS_IN_A_ROW, rested, rule="house goalie rest")
    order = league_order(league)[::-1]
    order.sort(key=lambda club: club == champion(league))
    places = {club: place for place, club in enumerate(order, start=1)}
    set_clubs(office, DRAFT_PLACE, places, rule=draft.RULE)
    for player in list(league.players.values()):
        if count(player, LAST_SEASON) == league.season.number:
            sets.see_off(office, player, "Retired")


def found_squad(office: Office, club: Club) -> None:
    """A new team in a replay gets invented players. Anywhere else, the draft fills it."""
    if is_replay(office.league) and not sets.is_due(office.league):
        invention.invent_roster(office, club)


def stock_rosters(office: Office) -> None:
    league = office.league
    if sets.is_due(league):
        sets.bring_in_next_set(office)
    if not has_real_cards(league):
        invention.stock_league(office)
    if not is_replay(league) and not laws_of(league).draft.draft_week:
        draft.hold_draft(office)


def end_draft_week(office: Office) -> None:
    if sets.awaits_draft(office.league):
        draft.hold_draft(office)
