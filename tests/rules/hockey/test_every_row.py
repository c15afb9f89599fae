import pytest

from tests.rules.hockey import rows_of_play, rows_of_trouble  # noqa: F401 (they fill CHECKS)
from tests.rules.hockey.chart_rows import CHARTS, CHECKS, cases

TABLES = [(chart, table) for chart, tables in CHARTS.items() for table in tables]


@pytest.mark.parametrize(("chart", "table"), TABLES)
def test_the_game_does_what_each_row_says(chart, table):
    for case in cases(chart, table):
        try:
            CHECKS[chart, table](case)
        except AssertionError as failure:
            failure.add_note(str(case))
            raise


def test_three_forecheckers_have_the_same_shooter_table_as_two():
    assert CHARTS[13]["shooter"] == CHARTS[12]["shooter"]
