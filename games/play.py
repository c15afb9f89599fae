"""Playing a game from its first event. Nothing here touches a database."""

from functools import cache

from games.rulebooks import rulebook
from rules.core.charts import Charts
from rules.core.codec import Codec
from rules.core.dice import KeyedDice, dice_key
from rules.core.events import Event
from rules.core.game import GAME_EVENTS, GameEnded, GameOpened, SecretRevealed
from rules.core.live import LiveTable
from rules.core.waits import WAIT_EVENTS

OPENING_CODEC = Codec([*GAME_EVENTS, *WAIT_EVENTS])
"""Reads what every game has: its first event, its last two, and any at which it waits."""


@cache
def game_codec(name: str, revision: int) -> Codec:
    """Return the codec that reads every event of a game under these rules."""
    return Codec([*GAME_EVENTS, *WAIT_EVENTS, *rulebook(name, revision).game_events])


def game_key(opening: GameOpened, secret: bytes) -> bytes:
    """Return the key of a game's dice. An exhibition has no orders to mix into its secret."""
    if opening.league is None:
        return secret
    mixed_in = [seat.first_orders if opening.dice_of else seat.orders for seat in opening.seats]
    if opening.beacon is not None:
        mixed_in.append(opening.beacon)
    return dice_key(secret, opening.dice_of or opening.game, mixed_in)


def game_dice(opening: GameOpened, secret: bytes) -> KeyedDice:
    return KeyedDice(game_key(opening, secret))


def play(opening: GameOpened, secret: bytes, charts: Charts) -> list[Event]:
    """Play a game with the bot in every seat, and return the events that follow its first."""
    game = rulebook(opening.rulebook, opening.revision).prepare(opening, charts)
    table = LiveTable(game_dice(opening, secret), last=1)
    table.note(GameEnded(outcome=game(table)))
    table.note(SecretRevealed(secret=secret.hex()))
    return table.events
