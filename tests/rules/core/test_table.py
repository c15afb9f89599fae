from collections import Counter
from itertools import permutations, product

from rules.core.events import Roll
from rules.core.scripted import ScriptedTable
from rules.core.table import pick, shuffle


def rolling(*values):
    return ScriptedTable([("draw", value) for value in values])


def test_each_roll_of_a_shuffle_counts_along_the_items_left():
    table = rolling(3, 1, 2, 1)

    assert shuffle(table, "abcd", "draw", rule="6.1") == ["c", "a", "d", "b"]
    assert [(roll.sides, roll.rule) for roll in table.noted(Roll)] == [
        (sides, "6.1") for sides in (4, 3, 2, 1)
    ]


def test_every_order_comes_from_exactly_one_run_of_rolls():
    runs = product((1, 2, 3, 4), (1, 2, 3), (1, 2), (1,))

    orders = Counter(tuple(shuffle(rolling(*run), "abcd", "draw")) for run in runs)

    assert orders == Counter(permutations("abcd"))


def test_a_shuffle_leaves_its_input_alone():
    clubs = ["a", "b"]

    assert shuffle(rolling(2, 1), clubs, "draw") == ["b", "a"]
    assert clubs == ["a", "b"]


def test_an_empty_hat_needs_no_roll():
    assert shuffle(rolling(), [], "draw") == []


def test_a_pick_gives_each_item_as_many_faces_as_its_weight():
    picked = [pick(rolling(face), [0, 2, 0, 3, 1, 0], "draw") for face in range(1, 7)]

    assert picked == [1, 1, 3, 3, 3, 4]


def test_a_pick_is_one_roll_of_the_total_weight():
    table = rolling(5)

    pick(table, [2, 3], "draw", who=7, rule="8.1")

    assert table.events == [Roll(purpose="draw", sides=5, value=5, who=7, rule="8.1")]
