import pytest
from django.test import Client

from tests.league.api.stage import Stage
from tests.league.notices.servers import serving


@pytest.fixture(scope="session")
def operations():
    """The method and address of each route in the OpenAPI document, by its id."""
    paths = Client().get("/api/v1/schema/").json()["paths"]
    return {
        operation["operationId"]: (method.upper(), address)
        for address, methods in paths.items()
        for method, operation in methods.items()
    }


@pytest.fixture
def new_stage(db, settings):
    settings.COMMISH_SENDS_MAIL = settings.COMMISH_PRIVATE_WEBHOOKS = True
    with serving() as hook:
        yield lambda *, public: Stage(hook.url, public=public)
