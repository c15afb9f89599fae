import pytest

from tests.league.access.cast import cast_of, joined, person


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


@pytest.fixture
def rival(harbour, cast):
    """Rita, the manager of United."""
    return joined(harbour, person("Rita"), "manager", "united")
