import random
from collections import Counter

import pytest

from rules.competition.completion import into_rounds, still_to_meet
from rules.competition.schedule import round_robin


@pytest.mark.parametrize("size", [4, 7, 12, 20])
def test_a_schedule_from_another_draw_is_finished_without_an_extra_round(size):
    dice, clubs = random.Random(size), [f"club-{number}" for number in range(size)]
    ours, theirs = (round_robin(dice.sample(clubs, size), 2) for _ in range(2))
    wanted = [pair for pairs in ours for pair in pairs]

    for played in range(0, len(theirs), 3):
        given = [pair for pairs in theirs[:played] for pair in pairs]
        rounds = into_rounds(still_to_meet(wanted, given))

        assert Counter([*given, *(pair for pairs in rounds for pair in pairs)]) == Counter(wanted)
        assert all(
            len({club for pair in each for club in pair}) == 2 * len(each) for each in rounds
        )
        assert played + len(rounds) == len(theirs)


def test_divisions_are_finished_side_by_side_each_as_if_it_were_alone():
    divisions = [round_robin([f"{name}{n}" for n in range(5)], 1) for name in "ab"]
    games = [[pair for pairs in each for pair in pairs] for each in divisions]

    top, bottom = map(into_rounds, games)

    assert len(top) == 5
    assert into_rounds([*games[0], *games[1]]) == [a + b for a, b in zip(top, bottom, strict=True)]
