"""Playing the games that a round has frozen. None of this needs the league's lock."""

from collections.abc import Collection

from django.db import transaction

from games import log
from games.play import OPENING_CODEC, game_codec, play
from games.vault import Vault
from rules.core.charts import Charts
from rules.core.game import GameEnded, GameOpened
from rules.season.inputs import GameFinished


def play_frozen(league: str, games: Collection[str], charts: Charts) -> None:
    """Play and store those of the games that nobody has played yet.

    Two workers who play the same game write the same bytes, so either's copy will do.
    """
    vault = Vault(league)
    played = []
    for game, stream in log.whole_streams(games).items():
        secret = vault.kept_secret(game)
        if stream.events == 1 and secret is not None:
            opening = OPENING_CODEC.decode(next(iter(stream.lines)))
            assert isinstance(opening, GameOpened)
            tip = log.Tip(game, stream.events, bytes.fromhex(stream.head))
            codec = game_codec(opening.rulebook, opening.revision)
            played.append((tip, play(opening, secret, charts), codec))
    appender = log.Appender(league, repeatable=True)
    with transaction.atomic():
        for tip, events, codec in played:
            appender.add_events(tip, events, codec)
        appender.save()


def finished(games: Collection[str]) -> dict[str, GameFinished]:
    """Return what the league must be told of each of the games that has been played."""
    results = {}
    for game, stream in log.whole_streams(games).items():
        if stream.events > 1:
            *_, last_fact, _secret = stream.lines
            ended = OPENING_CODEC.decode(last_fact)
            assert isinstance(ended, GameEnded)
            results[game] = GameFinished(
                game=game, events=stream.events, head=stream.head, outcome=ended.outcome
            )
    return results
