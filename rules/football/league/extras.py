"""Grudge cards (rule 19.1) and boosts: whether a club may play one, and what it pays."""

from rules.football.competitions.occasions import allows_extras
from rules.football.league.counters import BOOSTS_USED, GRUDGE_CARDS_USED
from rules.football.league.options import LeagueOptions
from rules.season.counters import count, set_clubs
from rules.season.entries import Paid
from rules.season.office import Office
from rules.season.state import Club, Fixture

_NOT_HERE = "Cards and boosts are only for the league, and for the cup before its final."


def grudge_obstacle(
    club: Club, fixture: Fixture, options: LeagueOptions, *, promised: int = 0
) -> str | None:
    """Say why the club cannot play a card, with so many in its orders for other matches."""
    if not allows_extras(fixture):
        return _NOT_HERE
    left = options.grudge_cards - count(club, GRUDGE_CARDS_USED)
    return _none_left("grudge cards", left, promised)


def boost_obstacle(
    club: Club, fixture: Fixture, options: LeagueOptions, *, promised: int = 0
) -> str | None:
    """Say why the club cannot buy a boost, with so many in its orders for other matches."""
    if not allows_extras(fixture):
        return _NOT_HERE
    if club.balance < 0:
        return "A club that is in debt cannot buy a boost."
    return _none_left("boosts", options.boosts - count(club, BOOSTS_USED), promised)


def play_grudge_card(office: Office, club: Club) -> None:
    set_clubs(office, GRUDGE_CARDS_USED, {club.id: count(club, GRUDGE_CARDS_USED) + 1}, rule="19.1")


def buy_boost(office: Office, club: Club, options: LeagueOptions, *, cause: str) -> None:
    set_clubs(office, BOOSTS_USED, {club.id: count(club, BOOSTS_USED) + 1}, rule="H4")
    if cost := options.boost_cost:
        office.note(
            Paid(
                club=club.id, amount=-cost, account="boosts", reason="Boost", cause=cause, rule="H4"
            )
        )


def _none_left(things: str, left: int, promised: int) -> str | None:
    if left <= 0:
        return f"The club has no {things} left this season."
    if left <= promised:
        return f"All the {things} that the club has left are in its orders for other matches."
    return None
