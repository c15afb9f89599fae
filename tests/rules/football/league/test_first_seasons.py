from functools import cache

import pytest

from tests.rules.football.league.first_seasons import mean_figures

pytestmark = pytest.mark.slow

measured = cache(mean_figures)


@pytest.mark.parametrize(
    ("figure", "least", "most"),
    [
        ("goals a match", 2.0, 2.8),
        ("shots a match, without penalties", 3.2, 4.6),
        ("home wins %", 42, 52),
        ("draws %", 22, 32),
        ("goalless draws %", 15, 25),
        ("won by five or more %", 5, 13),
        ("bookings a match", 2.1, 2.7),
        ("send-offs a match", 0.47, 0.66),
        ("penalties a match", 0.57, 0.78),
        ("penalties scored %", 60, 70),
        ("injuries a club", 18, 27),
        ("injuries with games out a club", 4.3, 7.8),
        ("bans a club", 11, 15),
        ("champions' points", 42, 51),
        ("sides at the minimum NSL, division 1 %", 85, 100),
        ("sides at the minimum NSL, below it %", 95, 100),
    ],
)
def test_five_new_leagues_play_believable_football(figure, least, most):
    assert least <= measured()[figure] <= most
