from hashlib import shake_256
from itertools import permutations
from random import Random
from typing import get_args

import pytest

from league.batches.error_bars import Chance, certain, of_chunks, of_runs
from league.forecasts.draws import deal
from league.forecasts.tables import DrawnTables
from league.forecasts.wording import error_bar, percent
from rules.competition.standings import Result, TableRules, rank
from rules.competition.tie_breaks import Criterion
from rules.core.live import QuickTable

KEY = bytes(32)


def test_independent_runs_get_wilsons_interval():
    # Half of 100: 0.5 ± 1.96 · √(0.25/100 + 1.96²/40,000) / (1 + 1.96²/100) = 0.5 ± 0.09617.
    assert of_runs(50, 100) == Chance(0.5, 0.4038, 0.5962)
    # None of 100: up to 1.96² / (100 + 1.96²) = 0.03699.
    assert of_runs(0, 100) == Chance(0, 0, 0.037)


def test_seasons_that_share_their_games_count_for_no_more_than_their_chunks():
    all_or_nothing = of_chunks([100, 0] * 16, [100] * 32, samples=320)

    # They are worth 31 · (1.96/2.04)² = 28.6 runs, and not 3,200: 0.5 ± 0.172.
    assert (all_or_nothing.low, all_or_nothing.high) == pytest.approx((0.328, 0.672), abs=0.001)


def test_what_no_drawn_season_shows_is_bounded_by_the_games_played_and_not_by_the_draws():
    assert of_chunks([0] * 32, [1000] * 32, samples=100) == of_runs(0, 100)


def test_the_error_bars_of_chunks_hold_19_times_in_20():
    dice, held = Random(1), 0
    for _ in range(400):
        leanings = [dice.uniform(0.1, 0.5) for _ in range(32)]
        hits = [sum(dice.random() < leaning for _ in range(20)) for leaning in leanings]
        bar = of_chunks(hits, [20] * 32, samples=160)
        held += bar.low <= 0.3 <= bar.high

    assert 368 <= held <= 392


def test_only_what_is_settled_is_worded_as_certain():
    assert [percent(of_runs(hits, 1000)) for hits in (0, 6, 1000)] == ["<1%", "1%", ">99%"]
    assert [percent(certain(each)) for each in (False, True)] == ["0%", "100%"]
    assert error_bar(Chance(0.3, 0.29, 0.3101)) == "29\N{EN DASH}32"
    assert error_bar(certain(True)) == ""


def test_the_deal_is_a_sort_of_hashed_words_and_owes_nothing_to_numpys_generators():
    stream = shake_256(KEY).digest(8 * 6 * 2)
    words = [stream[at : at + 8] for at in range(0, len(stream), 8)]
    by_hand = [
        [season % 3 for season in sorted(range(6), key=words[game::2].__getitem__)]
        for game in range(2)
    ]

    assert deal(KEY, seasons=6, games=2, samples=3).T.tolist() == by_hand
    assert sorted(by_hand[0]) == [0, 0, 1, 1, 2, 2]


def any_result(dice, home, away):
    goals = dice.randrange(3), dice.randrange(3)
    if goals[0] == goals[1]:
        return Result(home, away, *goals, shootout=dice.choice([None, (1, 0), (2, 3)]))
    return Result(home, away, *goals, overtime=dice.random() < 0.3)


@pytest.mark.parametrize("seed", range(25))
def test_a_drawn_table_is_the_one_that_the_rules_make_of_the_same_results(seed):
    dice, clubs = Random(seed), list("abcde")
    criteria = dice.sample(get_args(Criterion)[:-1], dice.randrange(5))
    rules = TableRules(
        points_for_win=dice.choice([1, 2, 3]),
        points_for_loss=dice.choice([0, 1]),
        points_for_overtime_loss=dice.choice([None, 1]),
        tie_breaks=(*criteria, *dice.choice([(), ("lots",)])),
        restart_tie_breaks=dice.random() < 0.5,
    )
    games = [[any_result(dice, *pair) for _ in range(3)] for pair in permutations(clubs, 2)]
    picks, deducted, lots = deal(KEY, seasons=9, games=20, samples=3), {"b": -2}, QuickTable(KEY)

    drawn = DrawnTables(clubs, games, rules, deducted).rank(picks, QuickTable(KEY))

    for order, season in zip(drawn, picks, strict=True):
        results = [samples[pick] for samples, pick in zip(games, season, strict=True)]
        rows = rank(clubs, results, rules, adjustments=deducted, lots=lots)
        assert order == [row.club for row in rows]
