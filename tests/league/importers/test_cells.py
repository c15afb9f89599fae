import datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.importers.cells import BadCell, read_name, read_value
from rules.core.columns import Column

SKILL = Column(key="skill", kind="decimal", required=True, least=0, most=20)
MINUTES = Column(key="minutes", kind="whole", least=0)
BALANCE = Column(key="balance", kind="whole")
SIDE = Column(key="side", choices={"L": "L", "left wing": "L", "R": "R"})


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        (SKILL, "8,25", "8.25"),
        (SKILL, "8.50", "8.5"),
        (SKILL, "8,125", "8.125"),
        (SKILL, "10", "10"),
        (SKILL, "1.0E+01", "10"),
        (SKILL, "\N{FULLWIDTH DIGIT EIGHT}", "8"),
        (SKILL, Decimal(0), "0"),
        (MINUTES, "23.0", 23),
        (MINUTES, "'23", 23),
        (MINUTES, "3,104", 3104),
        (MINUTES, "3 104", 3104),
        (MINUTES, "", None),
        (MINUTES, "N/A", None),
        (BALANCE, "\N{MINUS SIGN}4", -4),
        (SIDE, "Left-Wing", "L"),
    ],
)
def test_a_cell_is_read_as_its_column_describes(column, cell, value):
    assert read_value(column, cell) == value


@pytest.mark.parametrize(
    ("column", "cell", "reason"),
    [
        (SKILL, "", "empty. It must be a number from 0 to 20"),
        (SKILL, "20.25", "from 0 to 20"),
        (SKILL, "NaN", "from 0 to 20"),
        (SKILL, datetime.date(2025, 5, 8), "turned this cell into a date"),
        (MINUTES, "2.5", "a whole number, 0 or more"),
        (MINUTES, "1e99", "will not do"),
        (MINUTES, "-1", "a whole number, 0 or more"),
        (MINUTES, "3.000", "could mean 3 or 3000"),
        (SIDE, "left wign", 'one of L, R. Did you mean "left wing"'),
    ],
)
def test_a_bad_cell_says_what_it_must_be(column, cell, reason):
    with pytest.raises(BadCell, match=reason):
        read_value(column, cell)


def test_a_name_may_be_a_number_but_not_a_page():
    assert read_name(Decimal(1860)) == "1860"
    with pytest.raises(BadCell, match="500 characters"):
        read_name("x" * 500)


@settings(derandomize=True, max_examples=50)
@given(st.decimals(0, 20, places=3), st.sampled_from(".,"))
def test_a_decimal_keeps_its_value_with_a_point_or_a_comma(number, mark):
    assert Decimal(read_value(SKILL, str(number).replace(".", mark))) == number
