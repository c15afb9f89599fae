from random import Random

import pytest

from games.luck.fairness import chi_square_tail, trials
from games.luck.sums import throws_of
from rules.core.events import Roll
from tests.games.luck.simulation import Ground, is_low


def thrown(*rolls):
    made = [Roll(purpose="any", sides=sides, value=value) for sides, value in rolls]
    return throws_of(made, (), Random(0))


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [
        (3.841, 1, 0.05),
        (15.086, 5, 0.01),
        (21.666, 9, 0.01),
        (18.307, 10, 0.05),
        (148.23, 99, 1e-3),
    ],
)
def test_the_chi_square_tail_agrees_with_printed_tables(statistic, freedom, tail):
    assert chi_square_tail(statistic, freedom) == pytest.approx(tail, rel=0.002)


def test_too_few_rolls_are_not_tested():
    assert trials({"typist": thrown(*[(20, 20)] * 49)}) == {"typist": []}


def test_one_loaded_die_is_found_among_fair_dice_of_other_sizes():
    random = Random(1)
    fair = [(sides, random.randint(1, sides)) for sides in random.choices(range(21, 99), k=3000)]
    no_threes_or_fours = [(6, random.choice((1, 2, 5, 6))) for _ in range(60)]

    found = trials({"typist": thrown(*fair, *no_threes_or_fours), "": thrown(*fair)})

    assert [(each.test, each.die) for each in found["typist"] if each.alarm] == [("faces", 6)]
    assert not any(each.alarm for each in found[""])


def test_dice_loaded_for_one_club_are_caught_and_the_club_is_named():
    ground = Ground("football")

    alarms = ground.alarms([ground.throws(ground.hurts_home, 1) for _ in range(8)])

    assert ("favour", ground.home, True) in [(each.test, each.club, each.high) for each in alarms]


@pytest.mark.slow
def test_fair_dice_raise_an_alarm_in_about_one_report_in_a_hundred():
    ground = Ground("football")
    pool = [ground.throws() for _ in range(3000)]

    # Three standard errors of 3,000 reports are 0.55 in a hundred, and the tests overlap a little.
    assert 0.003 < ground.alarm_rate(pool, 1, 3000) < 0.0155
    assert 0.003 < ground.alarm_rate(pool, 10, 3000) < 0.0155


@pytest.mark.slow
def test_typists_share_the_rate_and_may_stop_when_they_like():
    """Each of five types until he has had twelve sixes, among dice of other sizes."""
    random = Random(2)

    def until_twelve_sixes():
        sixes = 0
        while sixes < 12:
            sides = random.choice((6, 6, 20, 37, 1750))
            yield sides, (value := random.randint(1, sides))
            sixes += (sides, value) == (6, 6)

    pool = [thrown(*until_twelve_sixes()) for _ in range(10000)]
    reports = (trials(dict(enumerate(pool[at : at + 5]))) for at in range(0, len(pool), 5))
    alarms = sum(any(it.alarm for own in each.values() for it in own) for each in reports)

    assert 7 <= alarms <= 33  # 20, give or take three standard errors


@pytest.mark.slow
def test_a_typist_who_rolls_some_low_dice_again_is_caught():
    ground = Ground("hockey")

    alarms = ground.alarms([ground.throws(is_low, 0.1) for _ in range(18)])

    assert ("height", True) in [(each.test, each.high) for each in alarms]
