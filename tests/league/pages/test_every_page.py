"""What must hold for every page in the list."""

import re
from collections import Counter

import pytest
from django.db import connection, reset_queries
from django.test.utils import CaptureQueriesContext

from league.pages import urls
from tests.league.api.stage import ANONYMOUS, MEMBERS, text_of
from tests.league.api.test_every_route import leaks
from tests.league.pages.browsing import barriers
from tests.league.pages.ground import SCRIPT, Ground
from tests.league.pages.listed import SPORTS, client_of, every_page, pages_of, routes

_WRITES = ("INSERT", "UPDATE", "DELETE")
_VALUE = r"(?:'(?:[^']|'')*'|\b\d+\b)"
_VALUES = re.compile(rf"{_VALUE}(?:, {_VALUE})*")
_CACHE = "league_lucksums"
"""The one table that reading fills in. It changes no answer."""


def test_the_list_has_every_page_and_no_other():
    links = {getattr(each, "name", None) for each in urls.urlpatterns}
    named = {name for name in routes() if isinstance(name, str)}
    views = [route for view in routes() if callable(view) for route in routes().getlist(view)]

    assert {page.name for page in every_page()} - links == named - links
    assert len(views) == len(named), "Each route needs a name of its own."


@pytest.mark.slow
@pytest.mark.parametrize("public", [True, False])
def test_each_page_opens_to_those_it_is_for_and_keeps_every_secret(new_stage, public):
    stage, texts, wrong = new_stage(public=public), [], []
    for page in pages_of("football"):
        address = page.address(stage)
        shut = not public and address.startswith("/leagues/")
        for role, person in stage.people.items():
            response = client_of(person).get(address, follow=True)
            if shut and role not in MEMBERS:
                expected = 401 if role == ANONYMOUS else 404
            else:
                expected = 200 if role in page.allowed else 401 if role == ANONYMOUS else 403
            is_unseen = page.unseen and (expected, response.status_code) == (403, 404)
            if response.status_code != expected and not is_unseen:
                wrong.append(f"{address} gave the {role} {response.status_code}")
            assert "default-src 'none'" in response["Content-Security-Policy"], address
            assert response["Cache-Control"] == "no-store", address
            texts.append(((role, address), text_of(response)))

    assert not wrong
    assert not leaks(stage.secrets(), texts)


@pytest.mark.slow
def test_no_page_takes_a_form_from_another_site(db):
    ground = Ground("football")
    client = client_of(ground.boss, enforce_csrf_checks=True)

    for page in every_page():
        if "football" in page.sports:
            response = client.post(page.address(ground))
            assert "That form is out of date" in response.text, page.name


def _statements(ground, page, role):
    address, client = page.address(ground), client_of(ground.people[role])
    reset_queries()
    with CaptureQueriesContext(connection) as queries:
        response = client.get(address, follow=True)
    assert response.status_code == 200, f"{address} for the {role}"
    if response["Content-Type"].startswith("text/html"):
        assert SCRIPT not in response.text, address
    writes = [each["sql"] for each in queries if each["sql"].startswith(_WRITES)]
    assert not [sql for sql in writes if _CACHE not in sql], address
    return Counter(_VALUES.sub("?", each["sql"]) for each in queries)


def _grown(before, after):
    """A statement may come in once there is something to look up, but never again for each."""
    return [f"{times} times: {sql}" for sql, times in after.items() if times > max(before[sql], 1)]


@pytest.mark.slow
@pytest.mark.parametrize("sport", SPORTS)
def test_names_stay_text_and_an_older_larger_league_takes_no_more_queries(db, sport):
    young = Ground(sport, "young")
    old = Ground(sport, "old", clubs=6, seasons=1, weeks=3)
    old.crowd()

    counts = {
        (page, role): [_statements(each, page, role) for each in (young, old)]
        for page in pages_of(sport)
        for role in sorted(page.allowed & {ANONYMOUS}) + page.readers()
    }

    assert not [
        f"{page.name}{page.query} for the {role}, {statement}"
        for (page, role), (before, after) in counts.items()
        for statement in _grown(before, after)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("sport", SPORTS)
def test_each_page_is_accessible_on_a_phone_under_the_strict_policy(chromium, sport):
    ground, found = Ground(sport), []
    tabs = {role: chromium.tab(person) for role, person in ground.people.items()}
    for page in pages_of(sport):
        if sport == page.sports[0] or page.by_sport:
            role, address = page.readers()[-1], page.address(ground)
            answer = client_of(ground.people[role]).get(address, follow=True)
            if answer["Content-Type"].startswith("text/html"):
                assert tabs[role].goto(address).ok, address
                found += barriers(tabs[role])

    assert not found
