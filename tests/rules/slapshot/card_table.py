"""Boards laid out by hand, and boards played from a key."""

from collections import deque
from hashlib import sha256
from random import Random

from rules.core.dice import KeyedDice
from rules.core.game import GameOpened, Seat
from rules.core.live import LiveTable
from rules.core.scripted import ScriptedTable
from rules.core.table import by_default
from rules.slapshot.cards import TEAM, by_id
from rules.slapshot.deck import read_deck
from rules.slapshot.rulebook import SlapshotRulebook
from rules.slapshot.state import Board

RULES = SlapshotRulebook()
DECK = {card.id: card for card in read_deck(RULES.charts())}


def cards(ids):
    return [DECK[each] for each in ids.split()]


def ids(held):
    return " ".join(card.id for card in held)


def shuffling(order):
    """Return the rolls that put a team in this order."""
    hat = sorted(order.split())
    rolls = []
    for card in order.split():
        rolls.append(("team", hat.index(card) + 1))
        hat.remove(card)
    return rolls


def laid_out(*, script=(), answers=(), **teams):
    """Each pile holds the rest of the deck in order. The bot answers once `answers` run out."""
    given = iter(answers)
    asked = []

    def answer(question):
        asked.append(question)
        return next(given, question.default)

    board = Board(ScriptedTable(script, answers=answer), list(teams), 0)
    board.asked = asked
    board.teams = {club: by_id(cards(team)) for club, team in teams.items()}
    spare = [card for card in DECK.values() if card.id not in " ".join(teams.values())]
    board.piles = {each: deque(card for card in spare if card.position == each) for each in TEAM}
    return board


def opening(clubs, **context):
    seats = tuple(Seat(club=club, name=club.title()) for club in clubs)
    return GameOpened(
        game="board", rulebook="slapshot", revision=1, dice="seed", context=context, seats=seats
    )


def clubs(count):
    return [f"club-{number}" for number in range(1, count + 1)]


def dice(seed):
    return KeyedDice(sha256(str(seed).encode()).digest())


def at_random(seed):
    """Answer anything legal, with each kind of action as likely as the others."""
    chance = Random(seed)

    def answer(question):
        kind = chance.choice(sorted({each.partition(":")[0] for each in question.options}))
        return chance.choice([each for each in question.options if each.startswith(kind)])

    return answer


def played(seats, *, quota=0, seed=0, answers=by_default):
    """Return a board's outcome and its events."""
    table = LiveTable(dice(seed), last=1, answers=answers)
    return RULES.prepare(opening(clubs(seats), quota=quota), RULES.charts())(table), table.events
