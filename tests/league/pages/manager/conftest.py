import pytest

from tests.league.pages.manager.desks import managers
from tests.league.world import found


@pytest.fixture
def boss(db):
    return found(divisions=[("Rovers", "United")], meetings=2)


@pytest.fixture
def mo(boss):
    return managers(boss, "rovers")[0]


@pytest.fixture
def rita(boss):
    return managers(boss, "united")[0]
