"""Kick-off: settling who plays, with orders or without, and charging for what they chose."""

import msgspec

from rules.core.events import Json, reference
from rules.football.league.auto_manager import pick_side
from rules.football.league.changes import MendedOrders
from rules.football.league.counters import count, set_clubs
from rules.football.league.extras import buy_boost, play_grudge_card
from rules.football.league.fines import fine
from rules.football.league.laws import Laws, laws_of
from rules.football.league.options import LeagueOptions
from rules.football.league.side import Side, outfield_nsl, weak_side_fine
from rules.football.league.team_sheets import team_sheet
from rules.football.sheet import as_json
from rules.season.facts import CommissionerAlerted, OrdersMissed, SideChanged
from rules.season.office import Office
from rules.season.sport import Kickoff
from rules.season.state import MISSED_WEEKS, Club, Fixture

_NMR = "NMR"


def line_up(office: Office, fixture: Fixture) -> Kickoff:
    league = office.league
    laws = laws_of(league)
    clubs = [league.clubs[club] for club in fixture.clubs]
    sides = [_settle(office, fixture, club, laws) for club in clubs]
    sheets = (
        team_sheet(league, club, sides[seat], sides[1 - seat], laws.options, seat=seat)
        for seat, club in enumerate(clubs)
    )
    return Kickoff(sheets=tuple(map(as_json, sheets)))


def _settle(office: Office, fixture: Fixture, club: Club, laws: Laws) -> Side:
    cause = reference(fixture.game, 1)
    if club.id in fixture.orders:
        set_clubs(office, MISSED_WEEKS, {club.id: 0}, rule=_NMR)
    elif club.managed:
        _note_missed_orders(office, fixture, club, laws.options, cause)

    if orders := _orders_in_force(fixture, club, laws.options):
        mended = MendedOrders(office.league, club, orders, laws)
        for change in mended.changes:
            office.note(SideChanged(game=fixture.game, club=club.id, change=change, rule="4.9"))
        side = mended.side
        strength = max(mended.ordered_nsl(), outfield_nsl(side.starters, laws.options))
    else:
        side = pick_side(office.league, club, laws)
        strength = outfield_nsl(side.starters, laws.options)

    if side.grudge:
        play_grudge_card(office, club)
    if side.boost:
        buy_boost(office, club, laws.options, cause=cause)
    amount, reason = weak_side_fine(strength, club, fixture, laws.options)
    fine(office, club.id, amount, reason, cause=cause, rule="2.10")
    return side


def _orders_in_force(fixture: Fixture, club: Club, options: LeagueOptions) -> Json | None:
    if club.id in fixture.orders:
        return msgspec.json.decode(fixture.orders[club.id], type=Json)
    if options.nmr_policy == "repeat" and club.last_orders:
        last = msgspec.json.decode(club.last_orders, type=Json)
        return last | {"markers": [], "grudge": False, "boost": False}
    return None


def _note_missed_orders(
    office: Office, fixture: Fixture, club: Club, options: LeagueOptions, cause: str
) -> None:
    office.note(OrdersMissed(game=fixture.game, club=club.id, rule=_NMR))
    fine(office, club.id, options.nmr_fine, "No orders were sent", cause=cause, rule=_NMR)
    weeks = count(club, MISSED_WEEKS) + 1
    set_clubs(office, MISSED_WEEKS, {club.id: weeks}, rule=_NMR)
    if weeks == options.nmr_alert_weeks:
        message = f"{club.name} may need a caretaker. Weeks in a row without orders: {weeks}."
        office.note(CommissionerAlerted(club=club.id, message=message, rule="23.3"))
