"""What each sport's rolls mean for its clubs."""

from collections import Counter

import pytest

from games.luck.summary import summarise
from games.luck.sums import favour, lines_of
from rules.core.events import Roll
from rules.core.waits import TakenBack
from rules.hockey.charts import read_charts
from tests.games.luck.simulation import Ground


@pytest.fixture(scope="module")
def football():
    return Ground("football")


def shot(ground, value, by=""):
    """A home shot against a keeper who stops 7 in 10."""
    return Roll(purpose="shot", sides=1750, value=value, who=ground.home, above=1225, by=by)


def test_a_goal_is_good_a_booking_is_bad_and_each_is_the_reverse_for_the_rival(football):
    booking = Roll(purpose="booking", sides=100, value=20, who=football.home, at_most=20)
    certain = Roll(purpose="injury", sides=100, value=7, who=football.home, at_most=130)
    rolls = [shot(football, 1226), shot(football, 1225), booking, certain]

    counts = favour(lines_of(football.stakes(rolls)))

    home, away = counts[football.home], counts[football.away]
    assert (home.rolls, home.actual, away.actual) == (3, 1, 2)
    assert (home.expected, away.expected) == pytest.approx((0.3 + 0.3 + 0.8, 0.7 + 0.7 + 0.2))
    assert home.variance == pytest.approx(0.21 + 0.21 + 0.16)


def test_a_hockey_chart_roll_has_the_odds_of_its_column():
    """At an edge of 0, chart 15 keeps the puck in on 1 to 8, and takes it away on 9 to 13."""
    ground = Ground("hockey")
    column = read_charts(ground.charts).columns[15, "main", 0]
    rolls = [
        Roll(purpose=column.purpose, sides=20, value=value, who=ground.away, rule=column.rule)
        for value in (13, 14)
    ]

    stakes = [(it.club, it.rival, it.chance, it.happened) for it in ground.stakes(rolls)]

    assert stakes == [(ground.away, ground.home, 13 / 20, won) for won in (True, False)]


@pytest.mark.parametrize(("sport", "games"), [("football", 60), ("hockey", 25), ("slapshot", 200)])
def test_with_fair_dice_everything_happens_about_as_often_as_it_is_expected_to(sport, games):
    ground = Ground(sport)

    lines = lines_of(stake for _ in range(games) for stake in ground.stakes(ground.play()[1]))

    assert {(line.club, line.rival) for line in lines if line.prospect.scores} == {
        (ground.home, ground.away),
        (ground.away, ground.home),
    }
    assert all(abs(line.count.deviations) < 4 for line in lines)


def test_the_goals_that_are_counted_are_those_of_the_match(football):
    for _ in range(20):
        outcome, events = football.play()
        goals = Counter(
            each.club for each in football.stakes(events) if each.prospect.scores and each.happened
        )

        assert (goals[football.home], goals[football.away]) == outcome.score


def test_typists_are_kept_apart_and_so_are_the_rolls_that_they_took_back(football):
    miss, goal = shot(football, 1, "member 1"), shot(football, 1750, "member 1")
    theirs = shot(football, 9, "member 2")
    events = [football.opening, theirs, miss, theirs, TakenBack(by="member 1", roll=3), goal]

    sources = summarise(football.opening, football.charts, events).sources

    one, two = sources["member 1"], sources["member 2"]
    assert (one.rolls, one.abandoned, one.taken_back_against) == (1, 1, {football.home: 1})
    assert (two.rolls, two.abandoned, two.taken_back_against) == (1, 1, {})
    assert [line.count.actual for line in (*one.lines, *two.lines)] == [1, 0]
