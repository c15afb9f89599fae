"""Nothing that a release has offered is taken away. See `surface.py` for recording additions."""

import json

import pytest

from tests.golden import surface

ORDERS = "/api/v1/leagues/{league}/games/{game}/orders/{club}/"


@pytest.mark.parametrize("name", surface.FILES)
def test_every_promise_is_kept(name):
    assert surface.broken_in(name, surface.current_text(name)) == []


def test_a_loss_or_a_new_demand_breaks_a_promise_and_an_addition_does_not():
    released = {"fine", "fine --reason", "fine needs --reason"}
    assert surface.broken(released, released | {"fine --quiet", "ban", "ban needs --why"}) == []
    assert surface.broken(released, {"fine", "fine --reason"}) == []
    assert surface.broken(released, {"fine"}) == ["fine --reason"]
    assert surface.broken(released, released | {"fine needs --why"}) == ["fine needs --why"]


def test_a_field_that_leaves_a_reply_is_noticed_however_deep_it_lies():
    document = json.loads((surface.HERE / "openapi.json").read_text(encoding="utf-8"))
    del document["components"]["schemas"]["Receipt"]["properties"]["head"]

    lost = surface.broken_in("openapi.json", json.dumps(document))

    assert f"PUT {ORDERS} 200 application/json .receipt.head" in lost
