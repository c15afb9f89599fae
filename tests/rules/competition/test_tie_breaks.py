from itertools import permutations

import pytest

from rules.core.events import Roll
from rules.core.scripted import ScriptedTable
from tests.rules.competition.scores import SPAIN, notes, table

# Each has 3 points. In goals, a is 5-3, b is 2-3 and c is 3-4.
CIRCLE = "a 3-0 b, b 2-0 c, c 3-2 a"
MINI_LEAGUE = ("head_to_head", "head_to_head_goal_difference", "head_to_head_goals_scored")


def test_a_club_that_is_alone_on_its_points_has_no_note():
    assert notes(table("ab", "a 0-1 b")) == [("b", ""), ("a", "")]


def test_goal_difference_comes_first_and_then_goals_scored():
    rows = table("abcz", "a 1-0 z, b 3-2 z, c 2-0 z")

    assert notes(rows)[:3] == [
        ("c", "goal difference +2"),
        ("b", "goal difference +1, then goals scored 3"),
        ("a", "goal difference +1, then goals scored 1"),
    ]


def test_a_criterion_that_parts_nobody_is_not_mentioned():
    assert notes(table("abz", "a 1-0 z, b 3-2 z"))[:2] == [
        ("b", "goals scored 3"),
        ("a", "goals scored 1"),
    ]


def test_a_win_can_count_for_more_than_three_draws():
    rows = table("abyz", "a 0-0 z, z 0-0 a, a 0-0 y, b 1-0 y, b 0-5 y", tie_breaks=("wins",))

    assert notes(rows)[1:3] == [("b", "wins 1"), ("a", "wins 0")]


def test_the_same_results_give_two_tables_under_two_orders():
    def top_two(*tie_breaks):
        return notes(table("abz", "a 1-0 b, b 5-0 z", tie_breaks=tie_breaks))[:2]

    assert top_two("goal_difference", "head_to_head") == [
        ("b", "goal difference +4"),
        ("a", "goal difference +1"),
    ]
    assert top_two("head_to_head", "goal_difference") == [
        ("a", "head-to-head points 3"),
        ("b", "head-to-head points 0"),
    ]


def test_head_to_head_uses_the_leagues_points_and_no_deductions():
    rows = table("ab", "b 1-0 a", adjustments={"b": -2}, points_for_win=2, tie_breaks=SPAIN)

    assert notes(rows) == [("b", "head-to-head points 2"), ("a", "head-to-head points 0")]


def test_head_to_head_passes_over_clubs_that_have_not_met():
    rows = table("abz", "a 1-0 z, b 2-0 z", tie_breaks=SPAIN)

    assert notes(rows)[:2] == [("b", "goal difference +2"), ("a", "goal difference +1")]


@pytest.mark.parametrize("clubs", ["".join(order) for order in permutations("abc")])
def test_a_circular_tie_is_settled_in_one_mini_league_or_afresh_with_restart(clubs):
    kept = table(clubs, CIRCLE, tie_breaks=MINI_LEAGUE)
    restarted = table(clubs, CIRCLE, tie_breaks=MINI_LEAGUE, restart_tie_breaks=True)

    assert notes(kept) == [
        ("a", "head-to-head goal difference +2"),
        ("c", "head-to-head goal difference -1, then head-to-head goals scored 3"),
        ("b", "head-to-head goal difference -1, then head-to-head goals scored 2"),
    ]
    assert notes(restarted) == [
        ("a", "head-to-head goal difference +2"),
        ("b", "head-to-head goal difference -1, then head-to-head points 3"),
        ("c", "head-to-head goal difference -1, then head-to-head points 0"),
    ]


def test_a_mini_league_holds_only_the_clubs_still_level_when_it_starts():
    rows = table("acb", CIRCLE, tie_breaks=("goal_difference", "head_to_head"))

    assert notes(rows)[1:] == [
        ("b", "goal difference -1, then head-to-head points 3"),
        ("c", "goal difference -1, then head-to-head points 0"),
    ]


def test_another_criterion_between_two_head_to_heads_starts_a_new_mini_league():
    order = ("head_to_head", "goal_difference", "head_to_head_goals_scored")

    assert notes(table("abc", CIRCLE, tie_breaks=order))[1:] == [
        ("b", "goal difference -1, then head-to-head goals scored 2"),
        ("c", "goal difference -1, then head-to-head goals scored 0"),
    ]


def test_a_goal_difference_of_nothing_has_no_sign():
    rows = table("abz", "a 1-0 z, a 0-1 z, b 1-0 z, b 0-3 z")

    assert notes(rows)[1:] == [("a", "goal difference 0"), ("b", "goal difference -2")]


def test_lots_are_a_d1000_each_for_the_tied_clubs_and_the_highest_goes_first():
    lots = ScriptedTable([("lot", "a", 12), ("lot", "b", 1000)])

    rows = table("abz", "a 1-0 z, b 1-0 z", lots=lots)

    assert notes(rows) == [("b", "lot 1000"), ("a", "lot 12"), ("z", "")]
    assert [roll.sides for roll in lots.noted(Roll)] == [1000, 1000]


def test_only_clubs_with_equal_lots_roll_again_and_for_the_places_they_share():
    rolls = zip("abcacac", [500, 300, 500, 7, 7, 1, 2], strict=True)
    lots = ScriptedTable([("lot", club, value) for club, value in rolls])

    assert notes(table("abc", "", lots=lots)) == [
        ("c", "lot 500, then lot 7, then lot 2"),
        ("a", "lot 500, then lot 7, then lot 1"),
        ("b", "lot 300"),
    ]


def test_club_number_stands_in_until_lots_are_drawn():
    rows = table("zba", "a 1-0 z, b 1-0 z")

    assert notes(rows) == [("b", "club number"), ("a", "club number"), ("z", "")]
    assert [row.decided_by[0].value for row in rows[:2]] == [2, 3]


def test_a_league_without_lots_never_rolls():
    rows = table("ba", "a 1-1 b", tie_breaks=SPAIN, lots=ScriptedTable())

    assert notes(rows) == [("b", "club number"), ("a", "club number")]
