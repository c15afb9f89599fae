import pytest

from tests.league.deadlines.conftest import server  # noqa: F401


@pytest.fixture(autouse=True)
def _on_a_server(server):  # noqa: F811
    pass
