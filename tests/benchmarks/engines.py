"""What one game costs in memory, in units. The sides are the sample team files."""

from itertools import count
from pathlib import Path

from games.exhibition import Exhibition
from games.rulebooks import rulebook
from rules.core.codec import digest
from rules.core.dice import KeyedDice
from rules.core.game import GameEnded
from rules.core.live import LiveTable, QuickTable, ResultTable
from rules.core.rulebook import TeamFile
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import cpu_seconds, interleaved, unit_seconds

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAMES_A_ROUND = {"football": 100, "hockey": 10}
ROUNDS = 51


def exhibition(sport):
    files = [FIXTURES / sport / name for name in ("home.json", "away.json")]
    return Exhibition(rulebook(sport), [TeamFile(file.name, file.read_text()) for file in files])


def prepared(meeting):
    return meeting.rules.prepare(meeting.opening, meeting.charts)


def recorded(game, key):
    table = LiveTable(KeyedDice(key), last=1)
    table.note(GameEnded(outcome=game(table)))


def scratch(game, key):
    game(ResultTable(key))


def box_score(game, key):
    game(QuickTable(key))


def units(sport, play, ready, tiny):
    """Time `play(ready(), key)`, but not `ready`. No two games share a key."""
    games = 2 if tiny else GAMES_A_ROUND[sport]
    numbers = count()

    def play_all(waiting):
        while waiting:
            play(*waiting.pop())

    def seconds_a_game():
        waiting = [(ready(), digest(b"bench", b"%d" % next(numbers))) for _ in range(games)]
        return cpu_seconds(play_all, waiting) / games

    return interleaved(seconds_a_game, unit_seconds, 1 if tiny else ROUNDS)


def recorded_once(sport, tiny):
    """A league plays each pair of sides once, so no game may gain from an earlier one's work."""
    meeting = exhibition(sport)
    return units(sport, recorded, lambda: prepared(meeting), tiny)


def again_and_again(sport, play, tiny):
    game = prepared(exhibition(sport))
    return units(sport, play, lambda: game, tiny)


def from_opening(sport, tiny):
    meeting = exhibition(sport)
    return units(sport, lambda each, key: recorded(prepared(each), key), lambda: meeting, tiny)


@figure("Units for a match with its events", at_most=1_200)
def football_recorded(tiny):
    return recorded_once("football", tiny)


@figure("Units for a match with nothing recorded", at_most=600)
def football_scratch(tiny):
    return again_and_again("football", scratch, tiny)


@figure("Units for a match with only its box score")
def football_box_score(tiny):
    return again_and_again("football", box_score, tiny)


@figure("Units to prepare the sides and then record a match")
def football_from_opening(tiny):
    return from_opening("football", tiny)


@figure("Units for a game with its events", at_most=12_000)
def hockey_recorded(tiny):
    return recorded_once("hockey", tiny)


@figure("Units for a game with nothing recorded", at_most=7_000)
def hockey_scratch(tiny):
    return again_and_again("hockey", scratch, tiny)


@figure("Units for a game with only its box score")
def hockey_box_score(tiny):
    return again_and_again("hockey", box_score, tiny)


@figure("Units to prepare the sides and then record a game")
def hockey_from_opening(tiny):
    return from_opening("hockey", tiny)
