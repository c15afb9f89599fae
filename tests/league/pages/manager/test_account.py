import re

import pytest

from tests.league.access.cast import joined, person
from tests.league.pages.manager.desks import visit
from tests.league.world import Api


@pytest.fixture
def owner(boss):
    return joined(boss, person("Mo"), "manager", "rovers")


def shown_once(page):
    return re.search(r'<pre id="secret">(.*?)</pre>', page.response.text)[1]


def test_a_new_address_waits_for_its_proof(owner, settings):
    settings.COMMISH_SENDS_MAIL = True

    page = visit(owner, "/account/").press("save", {"name": "Maurice", "email": "new@example.org"})

    me = owner.get("/me/")
    assert (me["name"], me["email"]) == ("Maurice", "mo@example.org")
    assert "A link has gone to new@example.org" in page.text


def test_a_token_is_shown_once_and_works_until_it_is_revoked(owner):
    made = visit(owner, "/account/tokens/").press(
        "make", {"name": "Bot", "limit": "harbour manager"}
    )
    bot = Api("harbour", shown_once(made))
    held = bot.get("/me/")["current_token"]
    assert (held["league"], held["role"]) == ("harbour", "manager")
    page = visit(owner, "/account/tokens/")
    assert bot.token not in page.text
    wider = visit(bot, "/account/tokens/").press("make", {"name": "Wider", "ticket": "any"})
    assert wider.status == 403

    page.press("token", value=held["id"], to="/account/tokens/revoke/")

    assert bot.send("GET", "/me/").status_code == 401


def test_notices_are_chosen_and_a_calendar_address_made_and_revoked(owner, client):
    page = visit(owner, "notices/").press("save", {"kinds": ["results"]})
    wanted = [each["kind"] for each in owner.get("subscription/")["kinds"] if each["wanted"]]
    assert wanted == ["results", "token_issued", "rolled_back"]

    address = shown_once(page.press("make_calendar"))
    assert client.get(address).status_code == 200
    page.press("revoke_calendar")
    assert client.get(address).status_code == 404
