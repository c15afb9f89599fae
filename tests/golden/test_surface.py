"""Nothing that a release has offered is taken away. See `surface.py` for recording additions."""

import json
from typing import Annotated

import pytest
from msgspec import Meta, defstruct
from msgspec.inspect import type_info

from league.notices.services import SERVICES
from rules.core.visibility import Audience, ForClub, Public, Record
from tests.golden import surface
from tests.golden.promises import settings
from tests.golden.promises.lines import broken
from tests.golden.promises.routes import routes
from tests.golden.promises.stored import shape

ORDERS = "/api/v1/leagues/{league}/games/{game}/orders/{club}/"
TEXT, NULL = {"type": "string"}, {"type": "null"}


@pytest.mark.parametrize("name", surface.FILES)
def test_every_promise_is_kept(name):
    assert surface.broken_in(name, surface.current_text(name)) == []


def test_a_loss_or_a_new_demand_breaks_a_promise_and_an_addition_does_not():
    released = {"fine", "fine --reason", "fine needs --reason"}
    assert broken(released, released | {"fine --quiet", "ban", "ban needs --why"}) == []
    assert broken(released, {"fine", "fine --reason"}) == []
    assert broken(released, {"fine"}) == ["fine --reason"]
    assert broken(released, released | {"fine needs --why"}) == ["fine needs --why"]


def test_a_field_that_leaves_a_reply_is_noticed_however_deep_it_lies():
    document = json.loads((surface.HERE / "openapi.json").read_text(encoding="utf-8"))
    del document["components"]["schemas"]["Receipt"]["properties"]["head"]

    lost = surface.broken_in("openapi.json", json.dumps(document))

    assert f"PUT {ORDERS} 200 application/json .receipt.head" in lost


def route(sent, replied):
    def content(schema):
        return {"content": {"json": {"schema": {"type": "object", "properties": {"x": schema}}}}}

    operation = {"operationId": "pay", "requestBody": content(sent)}
    operation["responses"] = {"200": content(replied)}
    return set(routes({"paths": {"/pay/": {"post": operation}}}))


@pytest.mark.parametrize("nullable", [{"anyOf": [TEXT, NULL]}, {"type": ["string", "null"]}])
def test_a_field_may_become_nullable_in_a_request_but_not_in_a_reply(nullable):
    released = route(TEXT, TEXT)
    assert broken(released, route(nullable, TEXT)) == []
    assert broken(released, route(TEXT, nullable)) == [
        "POST /pay/ 200 json .x needs reading as null"
    ]
    assert broken(route(TEXT, nullable), released) == []


@pytest.mark.parametrize(
    ("loose", "tight", "demand"),
    [
        ({"maxLength": 100}, {"maxLength": 99}, "length <= 99"),
        ({"minimum": -5}, {"minimum": 0}, "value >= 0"),
        ({}, {"maxItems": 3}, "items <= 3"),
        ({}, {"pattern": "^a"}, "pattern ^a"),
        ({}, {"additionalProperties": False}, "no other field"),
    ],
)
def test_a_bound_on_what_is_sent_may_be_eased_but_not_tightened(loose, tight, demand):
    loose, tight = route(TEXT | loose, TEXT), route(TEXT | tight, TEXT)
    assert broken(loose, tight) == [f"POST /pay/ body json .x needs {demand}"]
    assert broken(tight, loose) == []


def bid(amount=ForClub[int], audience=Audience.CLUB):
    record = defstruct("Bid", [("amount", amount)], bases=(Record,), frozen=True)
    record.audience = audience
    return set(shape("bid", type_info(record)))


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        ({"amount": ForClub[str]}, "bid.amount holds int"),
        ({"amount": ForClub[int | None]}, "bid.amount holds int"),
        ({"amount": ForClub[Annotated[int, Meta(le=9)]]}, "bid.amount needs value <= 9"),
        ({"amount": Public[int]}, "bid.amount is seen by club"),
        ({"amount": int}, "bid.amount is seen by club"),
        ({"audience": Audience.PUBLIC}, "bid is seen by club"),
    ],
)
def test_a_stored_field_keeps_its_type_and_its_audience(change, lost):
    assert broken(bid(), bid(**change)) == [lost]


def test_a_renamed_variable_is_noticed(monkeypatch, tmp_path):
    page = settings.PAGE.read_text(encoding="utf-8").replace("EMAIL_FROM", "MAIL_FROM")
    monkeypatch.setattr(settings, "PAGE", tmp_path / "running.md")
    settings.PAGE.write_text(page, encoding="utf-8")

    assert surface.broken_in("settings.txt", surface.current_text("settings.txt")) == ["EMAIL_FROM"]


def test_a_field_that_leaves_a_webhook_or_changes_its_type_is_noticed(monkeypatch):
    service = SERVICES["webhook"]

    def payloads(post):
        [payload] = service.payloads(post)
        del payload["data"]["head"]
        return [payload | {"timestamp": 0}]

    monkeypatch.setitem(SERVICES, "webhook", service._replace(payloads=payloads))

    lost = surface.broken_in("webhooks.txt", surface.current_text("webhooks.txt"))
    assert lost == ["body.data.head holds str", "body.timestamp holds str"]
