import re
from urllib.parse import urljoin

import msgspec
import pytest
from django.test import Client
from django.urls import path
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from league.api.base import ApiView
from league.api.schema import route
from tests.league.samples import CHECKOUT

ORDERS = "/api/v1/leagues/{league}/games/{game}/orders/{club}/"


@pytest.fixture(scope="module")
def generated():
    GENERATOR_STATS.reset()
    document = Client().get("/api/v1/schema/").json()
    return document, bool(GENERATOR_STATS)


@pytest.fixture
def document(generated):
    return generated[0]


def operations(document):
    return [
        (method, address, operation)
        for address, methods in document["paths"].items()
        for method, operation in methods.items()
    ]


def test_the_document_is_valid_openapi_and_is_made_without_a_warning(generated):
    document, warned = generated

    validate_schema(document)
    assert document["openapi"].startswith("3.1")
    assert not warned
    referred = set(re.findall(r"#/components/schemas/([^'\"]+)", str(document)))
    assert referred == set(document["components"]["schemas"])


def test_two_types_with_one_name_would_be_warned_of():
    class Clashing(ApiView):
        @route("one", returns=msgspec.defstruct("Twin", [("a", int)]))
        def get(self, request): ...

        @route("other", returns=msgspec.defstruct("Twin", [("b", int)]))
        def put(self, request): ...

    GENERATOR_STATS.reset()
    with GENERATOR_STATS.silence():
        SchemaGenerator(patterns=[path("twins/", Clashing.as_view())]).get_schema(public=True)

    assert GENERATOR_STATS


def test_every_write_and_no_read_takes_an_idempotency_key(document):
    for method, address, operation in operations(document):
        names = [parameter["name"] for parameter in operation.get("parameters", [])]
        assert ("Idempotency-Key" in names) == (method != "get"), (method, address)


def test_text_bodies_versions_uploads_and_downloads_are_described(document):
    paths = document["paths"]
    put = paths[ORDERS]["put"]
    form = paths["/api/v1/imports/archive/"]["post"]["requestBody"]["content"]
    upload = form["multipart/form-data"]["schema"]["$ref"].rpartition("/")[2]
    export = paths["/api/v1/leagues/{league}/export/"]["post"]["responses"]["200"]

    assert set(put["requestBody"]["content"]) == {"application/json", "text/plain"}
    assert {"If-Match", "If-None-Match", "dry_run"} < {each["name"] for each in put["parameters"]}
    assert "ETag" in put["responses"]["200"]["headers"]
    assert document["components"]["schemas"][upload]["properties"]["file"]["format"] == "binary"
    assert set(export["content"]) == {"application/x-ndjson", "application/gzip"}


def test_the_browsable_docs_load_everything_from_this_server():
    client, here = Client(), "/api/v1/docs/"
    page = client.get(here).content.decode()
    wanted = re.findall(r'(?:src|href)="([^"]+)"', page)

    assert not re.search(r"https?://", page)
    assert any(address.endswith(".js") for address in wanted)
    for address in wanted:
        file = client.get(urljoin(here, address))
        assert file.status_code == 200, address
        assert file.getvalue()


def test_the_page_on_the_api_lists_the_routes_that_there_are(document):
    page = (CHECKOUT / "docs/interfaces/api.md").read_text(encoding="utf-8")
    listed = {
        (method.lower(), address)
        for methods, address in re.findall(r"^\| ([A-Z, ]+) \| `(.+?)`", page, re.MULTILINE)
        for method in methods.split(", ")
    }

    assert listed == {
        (method, address.removeprefix("/api/v1/").replace("leagues/{league}/", "…/"))
        for method, address, _ in operations(document)
    }
