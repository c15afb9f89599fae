from itertools import count

import pytest
from django.core.cache import cache
from django.test import Client

from league.config import settings as shipped

NOWHERE = "/api/v1/nowhere/"


@pytest.fixture(autouse=True)
def _ten_seconds_into_a_minute(db, settings, time_machine, monkeypatch):
    settings.COMMISH_REQUESTS_A_MINUTE = 120
    time_machine.move_to("2031-03-07 10:05:10Z", tick=False)
    monkeypatch.setattr("league.middleware.thread_time", lambda: 0.0)
    cache.clear()


def statuses(client, times, address=NOWHERE, **options):
    return [client.get(address, **options).status_code for _ in range(times)]


def test_one_request_too_many_is_refused_without_a_query_until_the_next_minute(
    client, time_machine, django_assert_num_queries
):
    assert statuses(client, 120) == [404] * 120
    with django_assert_num_queries(0):
        api, page = client.get("/api/v1/leagues/"), client.get("/")

    assert (api.status_code, api["Retry-After"]) == (429, "50")
    assert api.json()["code"] == "too_many_requests"
    assert (page.status_code, page["Retry-After"]) == (429, "50")
    assert "Try again in 50 seconds" in page.text
    assert statuses(Client(REMOTE_ADDR="192.0.2.9"), 1) == [404]
    time_machine.shift(50)
    assert statuses(client, 1) == [404]


@pytest.mark.parametrize(
    ("attempt", "status"),
    [
        (lambda c: c.get("/api/v1/me/", headers={"Authorization": "Bearer guess"}), 401),
        (lambda c: c.post("/api/v1/sign-in/guess/", {}, content_type="application/json"), 404),
        (lambda c: c.post("/sign-in/", {"token": "guess"}), 400),
        (lambda c: c.get("/sign-in/guess/"), 404),
        (lambda c: c.get("/invitations/guess/"), 404),
    ],
)
def test_a_wrong_secret_costs_sixty_requests(client, attempt, status):
    assert [attempt(client).status_code for _ in range(3)] == [status, status, 429]


def test_the_shipped_limit_allows_a_hundred_wrong_secrets_a_minute(client, settings):
    settings.COMMISH_REQUESTS_A_MINUTE = shipped.COMMISH_REQUESTS_A_MINUTE
    guess = {"headers": {"Authorization": "Bearer guess"}}
    assert statuses(client, 101, "/api/v1/me/", **guess) == [401] * 100 + [429]


def test_a_slow_read_is_charged_for_its_time_and_a_slow_write_is_not(client, monkeypatch):
    monkeypatch.setattr("league.middleware.thread_time", count(step=0.25).__next__)
    assert [client.post(NOWHERE).status_code for _ in range(5)] == [404] * 5
    # Each read costs 1 + 50. The third begins at 108, and the fourth at 159.
    assert statuses(client, 4) == [404, 404, 404, 429]


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1::2", 429),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", 404),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 404),
    ],
)
def test_a_households_ipv6_addresses_are_one(settings, first, second, status):
    settings.COMMISH_REQUESTS_A_MINUTE = 1
    statuses(Client(REMOTE_ADDR=first), 1)
    assert statuses(Client(REMOTE_ADDR=second), 1) == [status]


def test_with_no_proxy_a_forwarded_address_is_not_believed(client, settings):
    settings.COMMISH_REQUESTS_A_MINUTE = 1
    statuses(client, 1, headers={"X-Forwarded-For": "192.0.2.1"})
    assert statuses(client, 1, headers={"X-Forwarded-For": "192.0.2.2"}) == [429]
