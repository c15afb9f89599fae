"""Every route of the OpenAPI document, tried as every kind of person, and searched for secrets."""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import URLPattern
from django.utils import timezone

from league.commands.desk import rehearsal
from league.notices import pages as notice_pages
from league.notices.composing import compose
from league.notices.models import Message
from league.notices.subscriptions import unsubscribe_link
from league.pages import urls as link_pages
from tests.league.access.cast import account_of, done
from tests.league.api.club import upload
from tests.league.api.routes import ROUTES, Form
from tests.league.api.stage import ANONYMOUS, BOOKS, MANAGER, MEMBERS, OUTSIDER, text_of


def attempt(stage, route, operations, role, **ids):
    """Send a route's request, read the answer, and undo whatever it did."""
    method, address = operations[route.name]
    path = f"{address.removeprefix('/api/v1').format(**route.ids_on(stage) | ids)}?{route.query}"
    api, body = stage.people[role], route.body_on(stage)
    with rehearsal(dry_run=True):
        is_form = isinstance(body, Form)
        response = upload(api, path, **body) if is_form else api.send(method, path, body)
        text = text_of(response)
    outcome = "done" if response.status_code < 300 else response.json()["code"]
    return response.status_code, outcome, text


def is_right(route, role, status, outcome, *, shut_out):
    if role in route.who and not shut_out:
        return outcome == route.objections.get(role, route.then or "done")
    if shut_out:
        return outcome == ("token_needed" if role == ANONYMOUS else "no_such_league")
    return status == (401 if role == ANONYMOUS else 403) or (route.unseen and status == 404)


def leaks(secrets, texts):
    """Return each secret that is in a text for someone who may not know it."""
    return [
        f"{where} shows {name} to the {role}"
        for (role, where), text in texts
        for name, secret in secrets.items()
        if role not in secret.known_to and secret.is_in(text)
    ]


def test_the_table_knows_every_route_and_no_other(operations):
    assert {route.name for route in ROUTES} == set(operations)


@pytest.mark.slow
@pytest.mark.parametrize("public", [True, False], ids=["public", "private"])
def test_each_route_serves_only_those_whom_it_is_for_and_leaks_no_secret(
    public, new_stage, operations
):
    stage, wrong, texts = new_stage(public=public), [], []
    for route in ROUTES:
        for role in stage.people:
            shut_out = (
                not public and role not in MEMBERS and "{league}" in operations[route.name][1]
            )
            status, outcome, text = attempt(stage, route, operations, role)
            texts.append(((role, route.name), text))
            if not is_right(route, role, status, outcome, shut_out=shut_out):
                wrong.append(f"{route.name} answers the {role} with {status} {outcome}")
            if shut_out:
                missing = attempt(stage, route, operations, role, league="nowhere")[2]
                if missing.replace("nowhere", "harbour") != text:
                    wrong.append(f"{route.name} tells the {role} that the league exists")

    secrets = stage.secrets()
    wrong += leaks(secrets, texts)
    assert not wrong, "\n".join(wrong)
    for name, secret in secrets.items():
        # Otherwise the search might be finding nothing because it cannot.
        assert secret.marks, name
        assert {role for (role, _), text in texts if secret.is_in(text)} == secret.known_to, name


@pytest.mark.slow
def test_no_notice_holds_a_secret_that_its_reader_may_not_know(new_stage):
    stage = new_stage(public=True)
    readers = {account_of(stage.people[role]).pk: role for role in MEMBERS}

    compose(timezone.now())

    texts, kinds = [], defaultdict(set)
    for message in Message.objects.exclude(kind="account"):
        role = readers[message.membership.account_id] if message.membership else ANONYMOUS
        texts.append(((role, message.kind), message.subject + message.body))
        kinds[role].add(message.kind)
    assert not leaks(stage.secrets(), texts)
    assert all("results" in kinds[role] for role in (*BOOKS, MANAGER, ANONYMOUS))
    assert "orders_entered" in kinds[MANAGER]


@pytest.mark.slow
def test_no_page_or_calendar_holds_any_secret(new_stage):
    stage = new_stage(public=True)
    addresses = [
        "/calendar/harbour/deadlines.ics",
        done(stage.boss, "POST", "calendar-address/")["url"],
        unsubscribe_link(account_of(stage.manager).memberships.get().pk),
        "/invitations/{invitation_link}/".format(**stage.ids),
        "/sign-in/",
        "/sign-out/",
        "/sign-in/{sign_in_link}/".format(**stage.ids),
        "/confirm-email/{email_link}/".format(**stage.ids),
    ]

    pages = {address: Client().get(urlsplit(address).path) for address in addresses}

    links = [page for page in link_pages.urlpatterns if isinstance(page, URLPattern)]
    every_page = [*links, *notice_pages.urlpatterns]
    visited = {page.resolver_match.route for page in pages.values() if page.status_code == 200}
    assert visited == {str(page.pattern) for page in every_page}
    texts = [((OUTSIDER, address), text_of(page)) for address, page in pages.items()]
    assert not leaks(stage.secrets(), texts)


@pytest.mark.parametrize(
    ("address", "allowed"),
    [
        ("/api/v1/leagues/harbour/standings/", {"GET", "HEAD"}),
        ("/calendar/harbour/deadlines.ics", {"GET", "HEAD"}),
        ("/sign-in/", {"GET", "HEAD", "POST"}),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(address, allowed, harbour):
    for method in ("PUT", "OPTIONS"):
        refused = Client().generic(method, address)

        assert refused.status_code == 405
        assert set(refused["Allow"].split(", ")) == allowed
