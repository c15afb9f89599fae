"""schemathesis, against the app's own document, on whichever database the tests run on.

The app is called in this process, and each request is undone, so that the next finds real ids.
"""

from collections import Counter
from contextlib import closing
from urllib.parse import parse_qsl

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from schemathesis import GenerationMode

from league.commands.desk import rehearsal
from tests.league.api.routes import ROUTES, Form
from tests.league.api.stage import ANONYMOUS

pytestmark = pytest.mark.slow

EXAMPLES = 10
SEEDED = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
SELDOM = st.sampled_from([False, False, False, True])


@pytest.fixture
def schema():
    return schemathesis.openapi.from_wsgi("/api/v1/schema/", keeping_connection(WSGIHandler()))


def keeping_connection(django):
    """As under Django's own client, a request must not close the test's connection."""

    def application(environ, start_response):
        for signal in (request_started, request_finished):
            signal.disconnect(close_old_connections)
        try:
            with closing(django(environ, start_response)) as response:
                return list(response)
        finally:
            for signal in (request_started, request_finished):
                signal.connect(close_old_connections)

    return application


def make_plausible(case, draw, route, stage):
    """Put real ids and the route's example in place of most of what was made up."""
    ids, example = route.ids_on(stage), route.body_on(stage)
    made_up = case.path_parameters or {}
    case.path_parameters = {n: made_up[n] if draw(SELDOM) else ids[n] for n in sorted(made_up)}
    if not draw(SELDOM):
        case.headers, case.query = {}, (case.query or {}) | dict(parse_qsl(route.query))
    is_object = isinstance(case.body, dict)
    if example is not None and is_object and not draw(SELDOM):
        if isinstance(example, Form):
            content = example["file"].read()
            example["file"] = [content] if isinstance(case.body.get("file"), list) else content
        case.body = example | {name: v for name, v in case.body.items() if draw(st.booleans())}
    if route.name == "add_channel":
        # The server looks this address up, so it is never a made-up one.
        case.body = (case.body if is_object else example) | {"url": example["url"]}


def check_described(operation, response):
    """schemathesis's own check cannot read the `prefixItems` with which a score is described."""
    if response.headers.get("content-type") == ["application/json"] and response.content:
        answer = operation.definition.raw["responses"][str(response.status_code)]
        shape = answer["content"]["application/json"]["schema"]
        components = {"components": operation.schema.raw_schema["components"]}
        Draft202012Validator(shape | components).validate(response.json())


def fuzz(operation, route, stage):
    """Return how often each status came, and the requests that met a server error."""
    statuses, failures = Counter(), []
    token = stage.people[min(route.who - {ANONYMOUS, *route.objections})].token

    @SEEDED
    @given(st.data())
    def attempt(data):
        mode = GenerationMode.NEGATIVE if data.draw(SELDOM) else GenerationMode.POSITIVE
        case = data.draw(operation.as_strategy(generation_mode=mode))
        make_plausible(case, data.draw, route, stage)
        with rehearsal(dry_run=True):
            response = case.call(headers={"Authorization": f"Bearer {token}"})
        statuses[response.status_code] += 1
        if str(response.status_code) in operation.definition.raw["responses"]:
            check_described(operation, response)
        elif response.status_code >= 500:
            failures.append((route.name, case.path_parameters, case.query, case.headers, case.body))

    attempt()
    return statuses, failures


def test_no_request_meets_a_server_error_and_every_route_is_got_through(schema, new_stage):
    stage, failures, never_done = new_stage(public=True), [], []
    for route in ROUTES:
        statuses, failed = fuzz(schema.find_operation_by_id(route.name), route, stage)
        failures += failed
        if min(statuses) >= 300 and not route.then:
            never_done.append(route.name)

    assert not failures
    assert not never_done
