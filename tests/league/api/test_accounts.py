from datetime import timedelta

import pytest
from django.core import serializers
from django.utils import timezone

from league.access.models import SignInLink, Token
from tests.league.access.cast import (
    cast_of,
    done,
    joined,
    mail_to,
    mailed_link,
    path_of,
    person,
    refusal,
    secret_of,
    works,
)
from tests.league.world import Api, found

ANYONE = Api("harbour")


@pytest.fixture(autouse=True)
def _mail_server(db, settings, time_machine):
    settings.COMMISH_SENDS_MAIL = True
    time_machine.move_to("2031-03-07 10:05Z", tick=False)


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


@pytest.fixture(params=["issued", "his own"])
def limited(request, cast):
    """A token of Mo's that is limited to harbour. He also runs the private league cove."""
    joined(found("cove", public=False, divisions=()), cast.manager, "commissioner")
    if request.param == "issued":
        made = done(cast.commissioner, "POST", "tokens/", {"role": "manager", "club": "rovers"})
    else:
        made = done(cast.manager, "POST", "/me/tokens/", {"name": "bot", "league": "harbour"})
    return Api("harbour", made["token"])


def ask_to_sign_in(email):
    return ANYONE.send("POST", "/sign-in/", {"email": email})


def test_me_shows_each_person_his_own_leagues_and_roles(cast):
    profiles = [each.get("/me/") for each in cast[:3]]

    assert [
        (me["email"], [(each["slug"], each["roles"], each["club"]) for each in me["leagues"]])
        for me in profiles
    ] == [
        ("carla@example.org", [("harbour", ["commissioner"], None)]),
        ("mo@example.org", [("harbour", ["manager"], "rovers")]),
        ("otto@example.org", []),
    ]
    assert refusal(cast.public, "GET", "/me/")[0] == 401


def test_a_token_is_shown_once_kept_as_a_hash_and_can_be_revoked():
    ana = person("Ana")

    response = ana.send("POST", "/me/tokens/", {"name": "laptop"})
    made = response.json()

    assert response["Cache-Control"] == "no-store"
    assert [each["name"] for each in ana.results("/me/tokens/")] == ["first", "laptop"]
    stored = serializers.serialize("json", Token.objects.all())
    assert made["token"] not in stored + ana.send("GET", "/me/tokens/").text
    assert works(Api("", made["token"]))
    done(ana, "DELETE", f"/me/tokens/{made['id']}/")
    assert not works(Api("", made["token"]))


def test_nobody_revokes_anothers_token(cast):
    path = f"/me/tokens/{cast.manager.get('/me/')['current_token']['id']}/"

    others = (cast.commissioner, cast.outsider, cast.public)

    assert [refusal(each, "DELETE", path)[0] for each in others] == [404, 404, 401]
    assert works(cast.manager)


def test_a_manager_finds_and_revokes_a_token_that_was_issued_for_him(cast):
    issued = done(cast.commissioner, "POST", "tokens/", {"role": "manager", "member": 2})
    listed = cast.manager.results("/me/tokens/")[-1]

    done(cast.manager, "DELETE", f"/me/tokens/{listed['id']}/")

    assert listed["issued_by"] == "member 1"
    assert not works(Api("harbour", issued["token"]))


@pytest.mark.parametrize(
    ("limits", "field"),
    [
        ({"role": "manager"}, "league"),
        ({"league": "cove"}, "league"),
        ({"league": "harbour", "role": "commissioner"}, "role"),
    ],
)
def test_a_token_is_limited_only_to_what_its_owner_holds(cast, limits, field):
    problem = cast.manager.send("POST", "/me/tokens/", {"name": "bot", **limits}).json()

    assert [each["field"] for each in problem["errors"]] == [field]


def test_a_limited_token_learns_nothing_of_the_rest_of_the_account(limited):
    me = limited.get("/me/")

    assert (me["email"], [each["slug"] for each in me["leagues"]]) == (None, ["harbour"])
    assert limited.results("/me/tokens/") == [me["current_token"]]
    assert refusal(limited, "GET", "/leagues/cove/") == (404, "no_such_league")


def test_a_limited_token_changes_nothing_in_the_account(cast, limited):
    invitation = done(cast.commissioner, "POST", "invitations/", {"role": "auditor"})["link"]
    done(cast.manager, "PATCH", "/me/", {"email": "new@example.org"})
    first = cast.manager.get("/me/")["current_token"]["id"]

    for method, path, body in [
        ("POST", "/me/tokens/", {"name": "wider"}),
        ("POST", "/me/tokens/", {"name": "spare", "league": "harbour", "role": "manager"}),
        ("PATCH", "/me/", {"email": "thief@example.org"}),
        ("PATCH", "/me/", {"name": "Thief"}),
        ("DELETE", "/me/", None),
        ("POST", path_of(invitation), None),
        ("POST", path_of(mailed_link("new@example.org")), None),
    ]:
        assert refusal(limited, method, path, body) == (403, "limited_token")
    assert refusal(limited, "DELETE", f"/me/tokens/{first}/") == (404, "no_such_token")


def test_a_limited_token_is_an_outsider_in_his_other_league_if_that_is_public(cast, limited):
    done(cast.manager, "PUT", "/leagues/cove/visibility/", {"public": True})

    assert refusal(limited, "GET", "/leagues/cove/invitations/") == (403, "forbidden")


def test_a_new_address_counts_only_once_it_is_confirmed():
    ana = person("Ana")
    ask_to_sign_in("ana@example.org")
    old_link = path_of(mailed_link("ana@example.org"))

    me = done(ana, "PATCH", "/me/", {"name": "Ana B", "email": " New@Example.org "})
    proof = path_of(mailed_link("new@example.org"))
    ask_to_sign_in("new@example.org")

    assert (me["name"], me["email"]) == ("Ana B", "ana@example.org")
    assert me["unconfirmed_email"] == "new@example.org"
    assert len(mail_to("new@example.org")) == 1
    assert done(ana, "POST", proof)["email"] == "new@example.org"
    assert "no longer uses" in mail_to("ana@example.org")[-1].subject
    assert refusal(ANYONE, "POST", old_link) == refusal(ana, "POST", proof) == (404, "dead_link")


def test_a_stranger_cannot_have_you_put_your_address_on_his_account():
    stranger, you = person("Stranger"), person("You")
    done(stranger, "PATCH", "/me/", {"email": "yours@example.org"})
    proof = path_of(mailed_link("yours@example.org"))

    assert refusal(ANYONE, "POST", proof)[0] == 401
    assert refusal(you, "POST", proof) == (403, "other_account")
    assert stranger.get("/me/")["email"] == "stranger@example.org"


def test_only_the_reader_of_an_address_learns_that_it_is_taken_and_nothing_is_merged():
    ana, ben = person("Ana"), person("Ben")

    asked = done(ana, "PATCH", "/me/", {"email": "ben@example.org"})

    assert asked["unconfirmed_email"] == "ben@example.org"
    assert refusal(ana, "POST", path_of(mailed_link("ben@example.org"))) == (409, "email_taken")
    assert [each.get("/me/")["email"] for each in (ana, ben)] == [
        "ana@example.org",
        "ben@example.org",
    ]


def test_an_address_can_be_removed():
    assert done(person("Ana"), "PATCH", "/me/", {"email": None})["email"] is None


@pytest.mark.parametrize("email", ["ana", "a@b.org\nBcc: c@d.org", "ana@ex\u0430mple.org"])
def test_a_bad_name_and_a_bad_address_are_both_named(email):
    problem = person("Ana").send("PATCH", "/me/", {"name": "A\u2028B", "email": email}).json()

    assert [each["field"] for each in problem["errors"]] == ["name", "email"]


def test_a_sign_in_link_gives_one_token_and_looking_does_not_use_it_up():
    person("Ana")
    ask_to_sign_in("ANA@example.org")
    link = mailed_link("ana@example.org")

    assert secret_of(link) not in serializers.serialize("json", SignInLink.objects.all())
    assert ANYONE.get(path_of(link))["name"] == "Ana"
    token = done(Api("", "commish_lost"), "POST", path_of(link), {"name": "phone"})["token"]

    assert Api("", token).get("/me/")["current_token"]["name"] == "phone"
    assert refusal(ANYONE, "POST", path_of(link)) == (404, "dead_link")


def test_a_mailed_sign_in_link_lasts_an_hour(time_machine):
    person("Ana")
    ask_to_sign_in("ana@example.org")

    time_machine.move_to(timezone.now() + timedelta(hours=1))

    assert refusal(ANYONE, "POST", path_of(mailed_link("ana@example.org"))) == (404, "dead_link")


def test_known_and_unknown_addresses_get_the_same_answers_up_to_the_same_limit(time_machine):
    person("Ana")

    known, unknown = (
        [(each.status_code, each.content) for each in map(ask_to_sign_in, [email] * 6)]
        for email in ("ana@example.org", "nobody@example.org")
    )

    assert known == unknown
    assert [status for status, _ in known] == [202] * 5 + [429]
    assert (len(mail_to("ana@example.org")), len(mail_to("nobody@example.org"))) == (5, 0)
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    assert ask_to_sign_in("ana@example.org").status_code == 202


def test_one_client_cannot_try_address_after_address():
    statuses = [ask_to_sign_in(f"{number}@example.org").status_code for number in range(101)]

    assert statuses == [202] * 100 + [429]


def test_a_server_without_mail_says_so_and_changes_nothing(settings):
    settings.COMMISH_SENDS_MAIL = False
    ana = person("Ana")

    assert ask_to_sign_in("ana@example.org").json()["code"] == "no_mail"
    assert refusal(ana, "PATCH", "/me/", {"name": "B", "email": "b@example.org"})[1] == "no_mail"
    assert ana.get("/me/")["name"] == "Ana"
