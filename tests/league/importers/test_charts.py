import pytest

from games.rulebooks import installed, rulebook
from league.importers.charts import as_chart

CHART = "rating,percent\n1,-2.5\n2,0\n"


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        ("Rating;PERCENT\n1;-2,5\n2;0\n", CHART),
        ("rating\tpercent\n1\t\N{MINUS SIGN}2.5\n2\t0\n", CHART),
        ("sep=;\nOur qualities;\nrating;percent\n1;-2.5\n2;0\n", f"\n\n{CHART}"),
        (f"{CHART}rating,percent\n3,5\n", f"{CHART}\n3,5\n"),
    ],
)
def test_a_chart_from_a_spreadsheet_gets_its_commas_and_headings_back(saved, read):
    assert as_chart("qualities.csv", saved, in_force=CHART) == read


def test_toml_that_was_pasted_loses_its_fence_and_its_odd_spaces():
    assert as_chart("a.toml", "```toml\na =\xa01\n```", in_force="") == "\na = 1\n"


@pytest.mark.parametrize("sport", installed())
def test_a_sound_chart_is_not_changed(sport):
    for name, text in rulebook(sport).charts().texts.items():
        assert as_chart(name, text, in_force=text) == text
