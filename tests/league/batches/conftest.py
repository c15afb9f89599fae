import pytest

from tests.league.world import Api, found


@pytest.fixture
def boss(db):
    return found(divisions=[("Rovers", "United")], meetings=4)


@pytest.fixture
def mo(boss):
    return Api.with_role(boss, "manager", "rovers")
