import pytest

from tests.rules.football.business.twenty_seasons import twenty_seasons

ACCEPTED = {
    "goals a match": (1.6, 3.9),
    "median cash": (500_000, 3_000_000),
    "median cash, season 20 over 10": (0.8, 1.25),
    "richest club": (0, 5_999_999),
    "clubs in debt": (0, 0.099),
    "write-offs": (0, 2),
    "wages a club": (800_000, 1_300_000),
    "division 1 sides at the minimum NSL": (0.6, 1),
    "division 1 outfield NSL": (80, 92),
}


@pytest.mark.slow
def test_a_league_of_passive_clubs_is_healthy_in_every_one_of_twenty_seasons():
    figures = twenty_seasons("one")

    misses = {
        figure: missed
        for figure, (least, most) in ACCEPTED.items()
        if (missed := [value for value in figures[figure] if not least <= value <= most])
    }
    assert misses == {}
