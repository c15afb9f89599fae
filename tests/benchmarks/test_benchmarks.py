import json
import math
import subprocess
import sys

import pytest

from tests.benchmarks.figures import all_figures, figure, summary
from tests.benchmarks.measuring import interleaved


@pytest.mark.slow
def test_every_figure_can_still_be_measured(tmp_path):
    file = tmp_path / "ratios.json"

    subprocess.run([sys.executable, "-m", "tests.benchmarks", "--tiny", "--json", file], check=True)

    ratios = json.loads(file.read_text())
    assert list(ratios) == list(all_figures())
    assert all(0 < ratio < math.inf for ratio in ratios.values())


def test_the_two_costs_take_turns_to_go_first_after_a_warm_up():
    costs = iter([99, 99, 6, 2, 4, 8, 10, 2])

    assert interleaved(costs.__next__, costs.__next__, 3) == [6 / 2, 8 / 4, 10 / 2]


def test_a_figure_is_the_median_with_the_middle_half_of_its_rounds():
    assert summary([50, 1, 4, 2, 3]) == (3, 2, 4)


def test_a_cost_is_worse_when_higher_and_a_speed_when_lower():
    cost, speed = figure("", at_most=2)(len), figure("", at_least=10)(len)

    assert (cost.worst([1, 3]), cost.verdict(2), cost.verdict(3)) == (3, "met", "MISSED")
    assert (speed.worst([9, 11]), speed.verdict(10), speed.verdict(9)) == (9, "met", "MISSED")
