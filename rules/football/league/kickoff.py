"""Kick-off: settling who plays, with orders or without, and charging for what they chose."""

from decimal import Decimal

import msgspec

from rules.core.codec import as_json
from rules.core.events import Json, reference
from rules.football.competitions.internationals import bar_the_withheld
from rules.football.competitions.nations import hand_down
from rules.football.competitions.occasions import minimum_nsl_rule, occasion
from rules.football.league.auto_manager import chart_allowance, pick_side
from rules.football.league.changes import MendedOrders
from rules.football.league.extras import buy_boost, play_grudge_card
from rules.football.league.laws import Laws, laws_of
from rules.football.league.missed_orders import note_missed_orders
from rules.football.league.options import LeagueOptions
from rules.football.league.selection import Selection
from rules.football.league.side import Side, outfield_nsl, weak_side_fine
from rules.football.league.team_sheets import team_sheet
from rules.season.business.money import fine
from rules.season.facts import SideChanged
from rules.season.office import Office
from rules.season.sport import LineUps
from rules.season.state import Club, Fixture, League


def line_up(office: Office, fixture: Fixture) -> LineUps:
    league = office.league
    laws = laws_of(league)
    sides = [_settle(office, fixture, league.clubs[club], laws) for club in fixture.clubs]
    sheets = (team_sheet(league, fixture, sides, laws.options, seat=seat) for seat in (0, 1))
    context = as_json(occasion(league.season, fixture))
    return LineUps(sheets=tuple(map(as_json, sheets)), context=context)


def side_today(league: League, fixture: Fixture, club: Club) -> Side:
    """Return the side that would take the field if the match began now."""
    laws = laws_of(league)
    selection = Selection(league, fixture, club, laws)
    if orders := _orders_in_force(fixture, club, laws.options):
        return MendedOrders(selection, fixture, orders, laws).side
    return pick_side(selection, laws)


def _settle(office: Office, fixture: Fixture, club: Club, laws: Laws) -> Side:
    cause = reference(fixture.game, 1)
    selection = Selection(office.league, fixture, club, laws)
    if club.kind == "nation":
        bar_the_withheld(office, selection, laws.competitions, cause=cause)
        if club.id not in fixture.orders:
            hand_down(office, fixture, club)
    elif club.managed and club.id not in fixture.orders and not fixture.is_friendly:
        note_missed_orders(office, fixture, club, laws.options, cause=cause)

    if orders := _orders_in_force(fixture, club, laws.options):
        mended = MendedOrders(selection, fixture, orders, laws)
        for change in mended.changes:
            office.note(SideChanged(game=fixture.game, club=club.id, change=change, rule="4.9"))
        side = mended.side
        ordered = mended.ordered_nsl()
    else:
        side, ordered = pick_side(selection, laws), Decimal(0)

    if side.grudge:
        play_grudge_card(office, club)
    if side.boost:
        buy_boost(office, club, laws.options, cause=cause)
    allowance = chart_allowance(office.league, fixture, club, laws)
    strength = max(ordered, outfield_nsl(side.starters, laws.options) + allowance)
    amount, reason = weak_side_fine(strength, club, fixture, laws.options)
    fine(office, club.id, amount, reason, cause=cause, rule=minimum_nsl_rule(fixture))
    return side


def _orders_in_force(fixture: Fixture, club: Club, options: LeagueOptions) -> Json | None:
    if club.id in fixture.orders:
        return msgspec.json.decode(fixture.orders[club.id], type=Json)
    if options.nmr_policy == "repeat" and club.last_orders and club.is_member:
        last = msgspec.json.decode(club.last_orders, type=Json)
        return last | {"markers": [], "grudge": False, "boost": False}
    return None
