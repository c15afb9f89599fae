from collections import Counter
from itertools import product

import pytest

from league.whatif.forks.dice import BorrowingTable, Rolls
from rules.core.dice import KeyedDice
from rules.core.events import Choice, Roll
from rules.core.table import Question


def roll(purpose, value, who=None, sides=6):
    return Roll(purpose=purpose, sides=sides, value=value, who=who)


def test_each_player_gets_his_own_real_rolls_in_order_and_then_fresh_ones():
    rolls = Rolls([roll("shot", 2, who=7), roll("shot", 6, who=9), roll("shot", 3, who=7)])

    lent = [rolls.lend("shot", who, 6, spare=5) for who in (9, 7, 8, 7, 7)]

    assert lent == [6, 2, 5, 3, 5]


@pytest.mark.parametrize(("real", "wanted"), [(6, 4), (4, 6), (7, 7), (1, 3)])
def test_a_roll_that_is_lent_to_another_die_leaves_it_fair(real, wanted):
    faces = Counter(
        Rolls([roll("draw", value, sides=real)]).lend("draw", None, wanted, spare)
        for value, spare in product(range(1, real + 1), range(1, wanted + 1))
    )

    assert faces == dict.fromkeys(range(1, wanted + 1), real)


def test_a_managers_answer_is_used_while_it_is_an_option_and_the_bots_never():
    real = [("trade", "member 1"), ("bruise", "member 1"), ("trade", "")]
    choices = [Choice(purpose="turn", club="a", answer=answer, by=by) for answer, by in real]
    table = BorrowingTable(KeyedDice(bytes(32)), (), choices)
    question = Question(purpose="turn", club="a", options=("trade", "draft"), default="draft")

    assert [table.choose(question) for _ in range(4)] == ["trade", "draft", "draft", "draft"]
    assert table.unused == {"a": 1}
