"""Taking a game on from where its log stops. Nothing here touches a database."""

from collections.abc import Sequence
from contextlib import suppress

from games.play import OPENING_CODEC, game_codec, game_dice
from games.rulebooks import rulebook
from rules.core.charts import Charts
from rules.core.codec import Unreadable
from rules.core.company import Company
from rules.core.dice import KeyedDice, dice_key
from rules.core.errors import Conflict
from rules.core.events import Event
from rules.core.game import GameOpened, SecretRevealed
from rules.core.resuming import ResumingTable
from rules.core.table import Waiting
from rules.core.typed import TypedTable
from rules.core.waits import DiceReplaced
from rules.core.words import count

_REPLACED = DiceReplaced.type_name().encode()


def opening_of(lines: Sequence[bytes]) -> GameOpened:
    opening = OPENING_CODEC.decode(lines[0])
    assert isinstance(opening, GameOpened)
    return opening


def go_on(lines: Sequence[bytes], secret: bytes, charts: Charts, company: Company) -> list[Event]:
    """Play until the game ends or must wait, and return the events that follow `lines`.

    Raises `Refused` unless every one of the company's moves is legal, and is used.
    """
    opening = opening_of(lines)
    game = rulebook(opening.rulebook, opening.revision).prepare(opening, charts)
    table = table_for(opening, lines, secret, company)
    with suppress(Waiting):
        table.play(game)
        if opening.dice == "seed":
            table.note(SecretRevealed(secret=secret.hex()))
    if company.moves:
        unused = count(len(company.moves), "roll")
        raise Conflict(
            "too_many_rolls",
            f"The game ends, or asks a question, with {unused} still unused. None was stored.",
        )
    return table.events[len(lines) - 1 :]


def table_for(
    opening: GameOpened,
    lines: Sequence[bytes],
    secret: bytes | None,
    company: Company | None = None,
) -> ResumingTable:
    """Return the table that replays a game's lines. With no secret, its dice go unchecked."""
    codec = game_codec(opening.rulebook, opening.revision)
    if opening.dice == "typed":
        spare = KeyedDice(dice_key(secret, f"{opening.game} {len(lines)}")) if secret else None
        return TypedTable(lines[1:], codec, company=company, spare=spare)
    dice = game_dice(opening, secret) if secret else None
    keyed_after, _ = promise_in_force(opening, lines)
    return ResumingTable(lines[1:], codec, dice=dice, keyed_after=keyed_after, company=company)


def promise_in_force(opening: GameOpened, lines: Sequence[bytes]) -> tuple[int, str | None]:
    """Return the event that last replaced a game's dice, or else 0, and the commitment since."""
    if _REPLACED not in b"".join(lines):
        return 0, opening.commitment
    for seq in range(len(lines), 1, -1):
        if _REPLACED in lines[seq - 1]:
            with suppress(Unreadable):
                if isinstance(event := OPENING_CODEC.decode(lines[seq - 1]), DiceReplaced):
                    return seq, event.commitment
    return 0, opening.commitment
