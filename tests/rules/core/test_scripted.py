import pytest

from rules.core.scripted import ScriptedTable, ScriptError
from tests.rules.core.penalty import KickTaken, take_penalty


def test_a_script_decides_the_rolls_and_answers():
    table = ScriptedTable([("shot", 2), ("dive", 5), ("spare", 1)], answers=lambda _: "right")

    take_penalty(table)

    assert table.noted(KickTaken) == [KickTaken(corner="right", goals=0, rule="1.2", because=(2,))]
    assert list(table.unused) == [("spare", 1)]


def test_a_step_that_names_a_player_waits_for_his_roll():
    table = ScriptedTable([("booking", 7, 3)], otherwise={"booking": 100})

    assert [table.roll("booking", sides=100, who=who) for who in (6, 7, 7)] == [100, 3, 100]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ([("dive", 1)], r"rolled shot for 9; the script has \('dive', 1\)"),
        ([("shot", 1)], "rolled dive for 1; the script has nothing"),
        ([("shot", 7)], "A d6 cannot show 7"),
        ([("shot", 0)], "A d6 cannot show 0"),
    ],
)
def test_a_script_that_does_not_fit_the_rules_fails_the_test(script, complaint):
    with pytest.raises(ScriptError, match=complaint):
        take_penalty(ScriptedTable(script))
