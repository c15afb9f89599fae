"""The quick table has other dice than a recorded game, and must give the same kind of game."""

from collections import Counter
from hashlib import shake_128
from math import hypot, sqrt
from pathlib import Path
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from games.exhibition import Exhibition
from games.rulebooks import rulebook
from rules.core.codec import digest
from rules.core.dice import KeyedDice
from rules.core.live import LiveTable, QuickTable, ResultTable
from rules.core.rulebook import TeamFile

FIXTURES = Path(__file__).parents[2] / "fixtures"
KEY = bytes(range(32))
SPORTS = ["football", "hockey", "slapshot"]


def prepared(sport):
    files = [FIXTURES / sport / name for name in ("home.json", "away.json")]
    rules = rulebook(sport)
    meeting = Exhibition(rules, [TeamFile(file.name, file.read_text()) for file in files])
    return rules.prepare(meeting.opening, meeting.charts)


def quick_rolls(sides, count):
    table = QuickTable(KEY)
    return [table.roll("test", sides=sides) for _ in range(count)]


class QuickDice:
    def __init__(self, key):
        self.table = QuickTable(key)

    def roll(self, sides):
        return self.table.roll("any", sides=sides)


def test_quick_rolls_are_little_endian_words_of_shake_128_in_blocks_of_126():
    stream = b"".join(shake_128(KEY + bytes(7) + bytes([n])).digest(1008) for n in range(3))
    words = [int.from_bytes(stream[at : at + 8], "little") for at in range(0, len(stream), 8)]

    assert quick_rolls(1750, 378) == [word % 1750 + 1 for word in words]


def test_every_pair_of_quick_rolls_is_as_likely_as_any_other():
    rolls = quick_rolls(6, 72_000)
    pairs = Counter(zip(rolls[::2], rolls[1::2], strict=True))

    assert set(pairs) == {(first, second) for first in range(1, 7) for second in range(1, 7)}
    # With 35 degrees of freedom, chi-squared passes 66.6 once in a thousand.
    assert sum((seen - 1000) ** 2 / 1000 for seen in pairs.values()) < 66.6


@pytest.mark.parametrize("sport", SPORTS)
def test_a_quick_game_is_the_game_that_would_be_recorded_with_its_rolls(sport):
    game = prepared(sport)

    for key in (digest(b"%d" % number) for number in range(3)):
        quick, recorded = game(QuickTable(key)), game(LiveTable(QuickDice(key)))
        assert (quick.score, quick.lines) == (recorded.score, recorded.lines)


@pytest.mark.parametrize("sport", SPORTS)
def test_a_game_played_for_its_result_differs_only_by_leaving_out_the_lines(sport):
    game = prepared(sport)

    for key in (digest(b"%d" % number) for number in range(20)):
        bare, whole = ResultTable(key), QuickTable(key)
        assert replace(game(bare), lines=()) == replace(game(whole), lines=())
        assert bare.roll("next", sides=10**9) == whole.roll("next", sides=10**9)


@pytest.mark.slow
@pytest.mark.parametrize(("sport", "games"), [("football", 6000), ("hockey", 1000)])
def test_quick_and_recorded_games_have_the_same_averages(sport, games):
    game = prepared(sport)
    keys = [digest(b"%d" % number) for number in range(games)]

    quick = [totals(game(QuickTable(key))) for key in keys]
    recorded = [totals(game(LiveTable(KeyedDice(key)))) for key in keys]

    for name in set().union(*quick, *recorded):
        ours, theirs = ([each[name] for each in sample] for sample in (quick, recorded))
        error = hypot(stdev(ours), stdev(theirs)) / sqrt(games)
        assert abs(fmean(ours) - fmean(theirs)) <= 4 * error, name


def totals(outcome):
    """Each club's total of each statistic, each kind of incident, and who won."""
    home, away = outcome.score
    counted = Counter({"home win": home > away, "draw": home == away})
    counted.update(incident.kind for incident in outcome.incidents)
    for line in outcome.lines:
        counted.update({(line.club, name): value for name, value in line.stats.items()})
    return counted
