"""The games that a round has frozen: where each stands, and storing what is played of it."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from games import log
from games.play import OPENING_CODEC, game_codec
from games.sitting import go_on, opening_of
from games.vault import Vault
from rules.core.charts import Charts
from rules.core.codec import Codec
from rules.core.company import Company
from rules.core.dice import commitment
from rules.core.events import Event
from rules.core.game import GameEnded, SecretRevealed
from rules.core.waits import Asked, DiceReplaced, GameConfirmed, RollWanted
from rules.season.inputs import GameFinished


class Stretch(NamedTuple):
    """Events that were played on from a game's tip, and are not yet stored."""

    after: log.Tip
    events: list[Event]
    codec: Codec


class Wait(NamedTuple):
    """The last event of a game that waits. A game that has ended waits to be confirmed."""

    tip: log.Tip
    event: Asked | RollWanted | GameEnded


def play_on(
    games: Collection[str], vault: Vault, charts: Charts, company: Callable[[], Company]
) -> list[Stretch]:
    """Play each game until it ends or must wait. This needs no lock, and stores nothing."""
    stretches = []
    for game, stream in log.whole_streams(games).items():
        lines, secret = list(stream.lines), vault.kept_secret(game)
        if secret is not None and (len(lines) == 1 or not _closes(OPENING_CODEC.decode(lines[-1]))):
            opening = opening_of(lines)
            tip = log.Tip(game, stream.events, bytes.fromhex(stream.head))
            codec = game_codec(opening.rulebook, opening.revision)
            stretches.append(Stretch(tip, go_on(lines, secret, charts, company()), codec))
    return stretches


def store(league: str, stretches: Collection[Stretch]) -> None:
    """Append each stretch whose game has not moved on meanwhile. It needs the league's lock."""
    tips = log.tips([stretch.after.stream for stretch in stretches])
    appender = log.Appender(league)
    for after, events, codec in stretches:
        if tips.get(after.stream) == after:
            appender.add_events(after, events, codec)
    appender.save()


def unstarted(games: Collection[str]) -> list[str]:
    """Return the games with no more than their first event, which may not be stored yet."""
    started = {game for game, tip in log.tips(games).items() if tip.events > 1}
    return [game for game in games if game not in started]


def waits(games: Collection[str]) -> dict[str, Wait]:
    """Return what each of the games that waits is waiting for, in the order given."""
    ends = log.ends(games)
    last = ((game, OPENING_CODEC.decode(ends[game][1])) for game in games if game in ends)
    return {
        game: Wait(ends[game][0], event)
        for game, event in last
        if isinstance(event, Asked | RollWanted | GameEnded)
    }


def finished(games: Collection[str]) -> dict[str, GameFinished]:
    """Return what the league must be told of each of the games that is over."""
    results = {}
    for game, stream in log.whole_streams(games).items():
        *earlier, last = stream.lines
        if _closes(OPENING_CODEC.decode(last)):
            ended = OPENING_CODEC.decode(earlier[-1])
            assert isinstance(ended, GameEnded)
            results[game] = GameFinished(
                game=game, events=stream.events, head=stream.head, outcome=ended.outcome
            )
    return results


def replace_dice(league: str, stopped: Iterable[Wait], vault: Vault, *, by: str) -> None:
    """Give a new secret to each game that has lost its own, and put its question again."""
    stretches = []
    for tip, event in stopped:
        # A game with typed dice needs one too, for the rolls that are left to the server.
        secret = vault.secret(tip.stream)
        if opening_of(list(log.read(tip.stream, until=1))).dice == "seed":
            promise = DiceReplaced(by=by, commitment=commitment(secret))
            stretches.append(Stretch(tip, [promise, event], OPENING_CODEC))
    store(league, stretches)


def _closes(event: Event) -> bool:
    return isinstance(event, SecretRevealed | GameConfirmed)
