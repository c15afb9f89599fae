import pytest
from django.test import Client
from django.utils import timezone

from league.commands.accounts import revoke_all_tokens
from league.commands.invitations import invite
from league.commands.signing_in import print_sign_in
from tests.league.access.cast import account_of, joined, path_of, person, roles, works
from tests.league.pages.browsing import barriers
from tests.league.pages.listed import client_of
from tests.league.world import Api, found

FRONT = "/leagues/harbour/"


@pytest.fixture
def private(db):
    return found(public=False)


@pytest.fixture
def mo(private):
    return joined(private, person("Mo"), "manager", "rovers")


def link_for(api):
    return path_of(print_sign_in(account_of(api), now=timezone.now()).link)


def test_a_link_signs_the_browser_in_until_it_signs_out(client, mo):
    assert client.get(FRONT).status_code == 401

    arrived = client.post(link_for(mo))
    cookie = arrived.cookies["commish"]
    token = Api("harbour", cookie.value)

    assert arrived["Location"] == "/leagues/harbour/desk/"
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert client.get(FRONT).status_code == 200
    assert client.get("/sign-out/").status_code == 200
    assert works(token)

    client.post("/sign-out/")

    assert client.get(FRONT).status_code == 401
    assert not works(token)


def test_under_https_the_cookie_is_secure_and_bound_to_the_host(client, mo, settings):
    settings.CSRF_COOKIE_SECURE = True

    assert client.post(link_for(mo)).cookies["__Host-commish"]["secure"]
    assert client.get(FRONT).status_code == 200


def test_a_pasted_token_outlasts_signing_out_and_revoking_it_signs_the_browser_out(client, mo):
    assert "not known" in client.post("/sign-in/", {"token": "commish_x"}).text
    client.post("/sign-in/", {"token": mo.token})
    client.post("/sign-out/")
    client.post("/sign-in/", {"token": mo.token})
    assert client.get(FRONT).status_code == 200

    revoke_all_tokens(account_of(mo))

    assert client.get(FRONT).status_code == 401


def test_signing_in_leads_on_only_within_the_server(client, mo):
    def onward(asked):
        return client.post("/sign-in/", {"token": mo.token}, query_params={"next": asked}).url

    assert onward(f"{FRONT}tables/?season=1") == f"{FRONT}tables/?season=1"
    for elsewhere in ("https://example.org/", "//example.org/", "/\\example.org", "javascript:1"):
        assert onward(elsewhere) == f"{FRONT}desk/"


def test_the_api_takes_no_cookie(mo):
    assert client_of(mo).get("/api/v1/me/").status_code == 401


def test_another_site_cannot_sign_a_browser_in_or_out_or_have_it_join(private, mo):
    browser = client_of(mo, enforce_csrf_checks=True)
    invitation = path_of(invite(private, "auditor", now=timezone.now()).link)

    for address in ("/sign-in/", "/sign-out/", link_for(mo), invitation):
        assert browser.post(address, {"token": mo.token}).status_code == 403


def test_someone_signed_in_accepts_an_invitation_with_one_button(harbour):
    browser = client_of(person("Ana"))

    browser.post(path_of(invite(harbour, "manager", "united", now=timezone.now()).link))

    assert roles() == {1: ["united"]}


def test_errors_are_pages_but_under_the_api_and_hide_a_private_league(private):
    outsider = client_of(person("Otto"))
    hidden, absent = (outsider.get(f"/leagues/{slug}/") for slug in ("harbour", "nowhere"))

    assert (hidden.status_code, absent.status_code) == (404, 404)
    assert hidden.text == absent.text.replace("nowhere", "harbour")
    assert "Harbour" not in outsider.get("/").text
    assert "No page has this address" in outsider.get("/nothing/").text
    assert Client().get("/api/v1/nothing/").json()["code"] == "no_such_route"


@pytest.mark.slow
def test_a_newcomer_joins_and_signs_out_in_a_real_browser_and_reads_his_own_time(chromium):
    link = invite(found(public=False), "manager", "rovers", now=timezone.now()).link
    tab = chromium.tab(timezone_id="Asia/Tokyo")

    tab.goto(link)
    assert tab.locator("time").inner_text().endswith("GMT+9")
    found_barriers = barriers(tab)
    tab.get_by_label("Your name").fill("Nia")
    tab.keyboard.press("Enter")
    tab.get_by_role("link", name="Go to the league").click()
    tab.get_by_role("link", name="Sign out").click()
    tab.get_by_role("button", name="Sign out").click()
    tab.get_by_text("You are signed out.").wait_for()

    assert tab.goto(FRONT).status == 401
    tab.get_by_role("main").get_by_role("link", name="Sign in").click()
    assert not found_barriers + barriers(tab)
