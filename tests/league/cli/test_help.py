import re

import pytest


def test_help_lists_every_command_under_a_heading_of_its_own_kind(commish):
    panels = re.findall(r"╭─ (.+?) ─(.+?)╰", commish("--help").out, re.DOTALL)
    heading = {name: title for title, rows in panels for name in re.findall(r"│ (\w+) ", rows)}

    assert "Commands" not in heading.values()
    assert heading["advance"] == heading["import"] == "Run a league"
    assert heading["serve"] == "Host leagues"


@pytest.mark.parametrize("command", [["advance"], ["account", "add"]])
def test_a_flag_is_not_shown_as_taking_a_value(command, commish):
    shown = commish(*command, "-h").out

    assert "--json" in shown
    assert "bool" not in shown


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["advance"], "LEAGUE"), (["advnce"], "advnce"), (["verify", "a", "--hed"], "--hed")],
)
def test_a_mistake_in_the_command_is_told_in_json_when_json_is_asked_for(arguments, named, commish):
    refusal = commish.json(*arguments, status=2)

    assert refusal["code"] == "bad_usage"
    assert named in refusal["detail"]
