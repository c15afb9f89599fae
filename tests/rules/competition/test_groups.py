from rules.competition.groups import best_across_groups, deal, snake
from rules.competition.standings import TableRules
from rules.core.scripted import ScriptedTable
from tests.rules.competition.scores import table


def best(tables, places, lots=()):
    dice = ScriptedTable(("lot", club, roll) for club, roll in lots)
    return "".join(best_across_groups(tables, places, TableRules(), dice))


def test_each_pot_gives_every_group_a_club_and_the_rest_are_shuffled_together():
    rolls = (3, 1, 1, 1, 2, 1, 2, 1)  # c a b, then x z y, then y b

    groups = deal(ScriptedTable(("draw", roll) for roll in rolls), ["abc", "xyz"], 2, rule="")

    assert groups == [list("cxy"), list("azb")]


def test_a_pot_that_cannot_go_round_is_left_with_the_rest():
    groups = deal(ScriptedTable(otherwise={"draw": 1}), ["a", "wxyz"], 2, rule="")

    assert groups == [list("waz"), list("xy")]


def test_ten_seeds_snake_into_two_even_groups():
    assert snake(range(1, 11), 2) == [[1, 4, 5, 8, 9], [2, 3, 6, 7, 10]]


def test_clubs_of_different_groups_go_by_points_then_goal_difference():
    tables = [table("ab", "a 1-0 b"), table("cd", "c 3-0 d"), table("ef", "e 1-1 f")[:1]]

    assert best(tables, 4) == "caeb"


def test_a_club_of_a_smaller_group_is_judged_by_the_game():
    four_from_two = table("abc", "a 1-0 b, a 0-0 c")[:1]
    five_from_three = table("defg", "d 5-0 e, d 0-0 f, d 0-0 g")[:1]

    assert best([five_from_three, four_from_two], 1) == "a"


def test_lots_part_clubs_that_are_level_and_are_not_drawn_for_those_already_out():
    tables = [table("ab", "a 1-0 b"), table("cd", "c 1-0 d")]

    assert best(tables, 1, lots=[("a", 10), ("c", 20)]) == "c"


def test_a_second_lot_never_lifts_a_club_over_one_above_it_in_its_own_group():
    assert best([table("ab", "a 0-0 b")], 1, lots=[("a", 1), ("b", 900)]) == "a"
