"""A program goes by a refusal's code, so one code must mean one thing."""

import pytest
from django.test import Client

from tests.golden.codes import kinds_by_code


def test_a_code_always_comes_with_the_same_status():
    kinds = kinds_by_code()

    assert kinds["orders_locked"] == {"Conflict"}
    assert {code: each for code, each in kinds.items() if len(each) > 1} == {}


@pytest.mark.parametrize("path", ["me/", "leagues/harbour/orders/"])
@pytest.mark.parametrize(
    ("headers", "code"), [({}, "token_needed"), ({"authorization": "Bearer x"}, "unknown_token")]
)
def test_a_missing_or_wrong_token_has_one_code_on_any_route(harbour, path, headers, code):
    response = Client().get(f"/api/v1/{path}", headers=headers)

    assert (response.status_code, response.json()["code"]) == (401, code)
