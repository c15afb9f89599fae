import pytest

from tests.league.access.cast import joined, person
from tests.league.pages.commissioner.visitor import visit
from tests.league.pages.listed import client_of


@pytest.fixture
def office(harbour):
    """Opens a page of the harbour league's desk, as its commissioner."""
    client = client_of(joined(harbour, person("Carla"), "commissioner"))
    return lambda path="": visit(client, f"/leagues/harbour/office/{path}")
