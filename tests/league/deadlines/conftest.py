import pytest
import time_machine

from tests.league.deadlines.clocks import MONDAY, Server


@pytest.fixture
def server(db, settings):
    """A server whose clock stands still on a Monday morning, until it is moved."""
    settings.REDIS_URL = settings.COMMISH_BEACON_URL = ""
    with time_machine.travel(MONDAY, tick=False) as clock:
        yield Server(clock)
