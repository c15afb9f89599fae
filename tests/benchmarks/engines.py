"""What one game costs in memory, in units. The sides are the sample team files."""

from itertools import count
from pathlib import Path

from games.exhibition import Exhibition
from games.rulebooks import rulebook
from rules.core.codec import digest
from rules.core.dice import KeyedDice
from rules.core.game import GameEnded
from rules.core.live import LiveTable, QuickTable
from rules.core.rulebook import TeamFile
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import cpu_seconds, interleaved, unit_seconds

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAMES_A_ROUND = {"football": 200, "hockey": 20}
ROUNDS = 31


def exhibition(sport):
    files = [FIXTURES / sport / name for name in ("home.json", "away.json")]
    return Exhibition(rulebook(sport), [TeamFile(file.name, file.read_text()) for file in files])


def prepared(meeting):
    return meeting.rules.prepare(meeting.opening, meeting.charts)


def recorded(game, key):
    table = LiveTable(KeyedDice(key), last=1)
    table.note(GameEnded(outcome=game(table)))


def scratch(game, key):
    game(QuickTable(key))


def units(sport, play, tiny):
    """Every game has a new key, so no round plays one that an earlier round has played."""
    games = 2 if tiny else GAMES_A_ROUND[sport]
    numbers = count()

    def play_all(keys):
        for key in keys:
            play(key)

    def seconds_a_game():
        keys = [digest(b"bench", b"%d" % next(numbers)) for _ in range(games)]
        return cpu_seconds(play_all, keys) / games

    return interleaved(seconds_a_game, unit_seconds, 1 if tiny else ROUNDS)


def playing(sport, play, tiny):
    game = prepared(exhibition(sport))
    return units(sport, lambda key: play(game, key), tiny)


def preparing_and_playing(sport, tiny):
    meeting = exhibition(sport)
    return units(sport, lambda key: recorded(prepared(meeting), key), tiny)


@figure("Units for a match with its events", at_most=1_200)
def football_recorded(tiny):
    return playing("football", recorded, tiny)


@figure("Units for a match with nothing recorded", at_most=600)
def football_scratch(tiny):
    return playing("football", scratch, tiny)


@figure("Units to prepare the sides and then record a match")
def football_from_opening(tiny):
    return preparing_and_playing("football", tiny)


@figure("Units for a game with its events", at_most=12_000)
def hockey_recorded(tiny):
    return playing("hockey", recorded, tiny)


@figure("Units for a game with nothing recorded", at_most=7_000)
def hockey_scratch(tiny):
    return playing("hockey", scratch, tiny)


@figure("Units to prepare the sides and then record a game")
def hockey_from_opening(tiny):
    return preparing_and_playing("hockey", tiny)
