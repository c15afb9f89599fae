import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from league.commands.invitations import invite
from league.commands.signing_in import print_sign_in
from tests.league.access.cast import account_of, done, mailed_link, path_of, person, roles
from tests.league.world import Api


@pytest.fixture
def browser(db, settings):
    settings.COMMISH_SENDS_MAIL = True
    return Client()


@pytest.fixture
def invitation(harbour):
    return path_of(invite(harbour, "manager", "rovers", now=timezone.now()).link)


@pytest.fixture
def ana(browser):
    return person("Ana")


@pytest.fixture
def sign_in(ana):
    return path_of(print_sign_in(account_of(ana), now=timezone.now()).link)


@pytest.fixture
def proof(ana):
    done(ana, "PATCH", "/me/", {"email": "new@example.org"})
    return path_of(mailed_link("new@example.org"))


def holder(page):
    return Api("harbour", re.search(r'<pre id="secret">(.+?)<', page.text).group(1))


@pytest.mark.parametrize(
    ("link", "says"),
    [
        ("invitation", "manager of Rovers in Harbour League"),
        ("sign_in", "Sign in as Ana"),
        ("proof", "new@example.org"),
    ],
)
def test_opening_a_link_says_what_it_is_for_and_writes_nothing(request, browser, link, says):
    path = request.getfixturevalue(link)

    with CaptureQueriesContext(connection) as queries:
        head, page = browser.head(path), browser.get(path)

    assert (head.status_code, page.status_code) == (200, 200)
    assert says in page.text
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_no_page_is_kept_framed_or_tells_another_site_its_address(browser, sign_in):
    pages = [browser.get(sign_in), browser.post(sign_in), browser.post(sign_in)]

    assert [page.status_code for page in pages] == [200, 303, 404]
    for page in pages:
        policy = page["Content-Security-Policy"]
        assert (page["Cache-Control"], page["Referrer-Policy"]) == ("no-store", "same-origin")
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r'(src|href)="(?!/\w|/"|#)', page.text)


def test_a_newcomer_is_shown_his_token_once(browser, invitation):
    page = browser.post(invitation, {"name": "Nia"})

    assert holder(page).get("/me/")["leagues"][0]["club"] == "rovers"
    assert "has been used" in browser.post(invitation, {"name": "Nia"}).text


def test_an_account_accepts_with_its_token_and_a_slip_does_not_spoil_the_link(
    browser, invitation, ana
):
    slips = [browser.post(invitation, form) for form in ({"token": "commish_x"}, {"name": " "})]
    page = browser.post(invitation, {"token": f" {ana.token}\n"})

    assert "That token is not known" in slips[0].text
    assert "Name: It is empty" in slips[1].text
    assert ana.token not in page.text
    assert ana.get("/me/")["leagues"][0]["club"] == "rovers"


def test_a_limited_token_accepts_nothing(browser, harbour, invitation):
    page = browser.post(invitation, {"token": Api.with_role(harbour, "auditor").token})

    assert "good only inside the league" in page.text
    assert roles() == {1: ["auditor"]}


def test_someone_locked_out_gets_back_in_with_only_a_browser(browser, ana):
    browser.post("/sign-in/", {"email": "ana@example.org"})

    page = browser.post(path_of(mailed_link("ana@example.org")), {"show_token": "on"})

    assert holder(page).get("/me/")["email"] == "ana@example.org"


def test_an_address_is_confirmed_only_with_the_accounts_token(browser, ana, proof):
    assert browser.post(proof).status_code == 400
    assert ana.get("/me/")["email"] == "ana@example.org"

    browser.post(proof, {"token": ana.token})

    assert ana.get("/me/")["email"] == "new@example.org"


def test_a_name_stays_text(browser, ana, sign_in):
    done(ana, "PATCH", "/me/", {"name": "<b>Ana</b>"})

    assert "Sign in as &lt;b&gt;Ana" in browser.get(sign_in).text
