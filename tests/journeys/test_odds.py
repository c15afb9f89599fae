"""A site's odds come about by themselves, in `commish serve` and on Celery."""

import pytest

from tests.journeys.processes import site_on, until

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_server_publishes_the_odds_that_the_command_gives(database, tmp_path):
    with site_on(database, tmp_path, COMMISH_ODDS_SECONDS="1") as site:
        # With its games over, the league has nothing costly left to play.
        site.commish.found("Cape", ["Rovers", "United"], meetings=1)
        site.commish("advance", "cape", "--weeks", "1")
        boss = site.caller("cape", "commissioner")
        site.start_everything()

        [published] = until(lambda: boss.results("forecasts/"), "A forecast")

        assert published == site.commish.json("forecast", "cape", "--workers", "1")
        assert published["week"] == 2
        assert not site.tracebacks()
