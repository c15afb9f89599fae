"""Checking a first event, which opens a board if it has a quota and an exhibition if not."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

import msgspec

from rules.core.charts import Charts
from rules.core.errors import Fault, Refused
from rules.core.forms import faults_in, field_faults, within
from rules.core.game import GameOpened, Outcome, Seat
from rules.core.rulebook import Game
from rules.core.table import Table
from rules.slapshot.board import play_board
from rules.slapshot.cards import Card, card_faults, team_problems
from rules.slapshot.deck import MOST_SEATS, read_deck
from rules.slapshot.game import Side, play_game

_CONTEXT = {"quota": int, "neutral": bool, "winner_needed": bool}
_CARDS = tuple[Card, ...]


def prepare(opening: GameOpened, charts: Charts) -> Game:
    """Return the board or the exhibition, or raise `Refused` with every fault."""
    is_board = "quota" in opening.context
    faults = list(_faults(opening, charts))
    faults = faults or list(_board_faults(opening) if is_board else _exhibition_faults(opening))
    if faults:
        raise Refused("bad_opening", "This game of Slapshot cannot be played.", faults)
    if is_board:
        clubs = [seat.club for seat in opening.seats]
        quota = opening.context["quota"]
        return partial(play_board, clubs=clubs, quota=quota, deck=read_deck(charts))
    home, away = (Side(seat.club, _cards(seat)) for seat in opening.seats)

    def exhibition(table: Table) -> Outcome:
        return Outcome(score=play_game(table, home, away).score)

    return exhibition


def _faults(opening: GameOpened, charts: Charts) -> Iterator[Fault]:
    if opening.charts not in (None, charts.digest):
        yield Fault("charts", "The game names other charts than those at hand.")
    yield from field_faults(opening.context, _CONTEXT, (), "context")
    if opening.context.get("winner_needed"):
        yield Fault("", "Slapshot has no overtime, so a level game cannot be settled.")
    for club, seats in Counter(seat.club for seat in opening.seats).items():
        if seats > 1:
            yield Fault("seats", f'The club "{club}" has more than one seat.')


def _board_faults(opening: GameOpened) -> Iterator[Fault]:
    seats = len(opening.seats)
    if not 2 <= seats <= MOST_SEATS:
        yield Fault("seats", f"A board seats 2 to {MOST_SEATS}, not {seats}.")
    elif not 0 <= opening.context["quota"] < seats:
        yield Fault("context.quota", f"At a board of {seats} it must be from 0 to {seats - 1}.")


def _exhibition_faults(opening: GameOpened) -> Iterator[Fault]:
    if len(opening.seats) != 2:
        yield Fault("seats", f"A game needs two teams, not {len(opening.seats)}.")
    for index, seat in enumerate(opening.seats):
        place = f"seats[{index}].sheet.cards"
        if unreadable := faults_in(seat.sheet.get("cards"), _CARDS, place):
            yield from unreadable
            continue
        cards = _cards(seat)
        for number, card in enumerate(cards):
            yield from within(f"{place}[{number}]", card_faults(card))
        yield from (Fault(place, problem) for problem in team_problems(cards))


def _cards(seat: Seat) -> tuple[Card, ...]:
    return msgspec.convert(seat.sheet["cards"], _CARDS)
