import pytest

from tests.league.access.cast import (
    cast_of,
    done,
    mailed_link,
    mark,
    news,
    path_of,
    refusal,
    roles,
    sees_ratings,
    works,
)
from tests.league.world import Api

ANYONE = Api("harbour")


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


def signed_in(link):
    return Api("harbour", done(ANYONE, "POST", path_of(link))["token"])


def test_a_second_token_for_a_club_is_for_the_same_manager(commish, harbour):
    since = mark()

    first = commish.json("token", "harbour", "--role", "manager", "--club", "rovers")["token"]
    second = commish("token", "harbour", "--role", "manager", "--club", "Rovers").out.strip()

    for token in (first, second):
        assert Api("harbour", token).get("/me/")["leagues"][0]["member"] == 1
    assert [each["type"] for each in news(since)] == ["role_granted", *["token_issued"] * 2]


def test_the_operator_adds_a_founder_who_signs_in_by_the_printed_link(commish):
    ran = commish("account", "add", "--name", "Ana", "--email", "Ana@example.org", "--founder")

    ana = signed_in(ran.out.strip())

    assert (ana.get("/me/")["email"], ana.get("/me/")["may_found"]) == ("ana@example.org", True)
    commish.json("account", "set", "ana@example.org", "--no-founder", "--no-email")
    assert (ana.get("/me/")["email"], ana.get("/me/")["may_found"]) == (None, False)


@pytest.mark.parametrize(
    "way", [("link", "mo@example.org"), ("set", "mo@example.org", "--email", "mine@example.org")]
)
def test_the_operators_ways_into_an_account_are_public_in_its_leagues(commish, cast, way):
    since = mark()

    commish.json("account", *way)

    assert news(since) == [
        {"type": "token_issued", "by": "operator", "member": 2, "role": "manager"}
    ]


def test_the_operator_shuts_a_thief_out_and_lets_the_owner_back_in(commish, cast):
    spare = commish.json("account", "link", "mo@example.org")

    assert commish.json("account", "revoke-tokens", spare["account"]) == {"revoked": 1}

    assert [works(each) for each in cast[:3]] == [True, False, True]
    assert refusal(ANYONE, "POST", path_of(spare["link"])) == (404, "dead_link")
    assert works(signed_in(commish.json("account", "link", spare["account"])["link"]))


def test_the_operator_invites_lists_and_revokes(commish, harbour, settings):
    link = commish("invite", "harbour", "--role", "manager", "--club", "Rovers").out.strip()
    settings.COMMISH_SENDS_MAIL = True
    mailed = commish.json("invite", "harbour", "--role", "auditor", "--email", "ada@example.org")
    assert "ada@example.org" in commish("invitations", "harbour").out

    left = commish.json("invitations", "harbour", "--revoke", mailed["id"])

    assert [each["club"] for each in left] == [ANYONE.get(path_of(link))["club"]] == ["rovers"]
    assert refusal(ANYONE, "GET", path_of(mailed_link("ada@example.org")))[1] == "dead_link"


def test_the_operator_changes_roles(commish, cast):
    commish.json("member", "handover", "harbour", 1, "--to", 2)
    commish.json("member", "books", "harbour", 2, "--open")
    assert sees_ratings(cast.manager)

    commish.json("member", "grant", "harbour", 1, "--role", "manager", "--club", "United")
    commish.json("member", "revoke", "harbour", 2, "--role", "manager")
    assert roles() == {1: ["united"], 2: ["commissioner"]}

    commish.json("token", "harbour", "--role", "commissioner", "--member", 2)
    assert commish.json("member", "revoke-tokens", "harbour", 2)[1]["issued_tokens"] == 0
    assert [each["name"] for each in commish.json("member", "remove", "harbour", 1)] == ["Mo"]
    assert "mo@example.org" in commish("member", "list", "harbour").out


def test_the_operator_hides_a_league_and_deletes_an_account_and_the_league(commish, cast):
    commish.json("visibility", "harbour", "private")
    assert refusal(cast.outsider, "GET", "")[0] == 404

    number = commish.json("account", "list")[1]["id"]
    assert commish.json("account", "delete", "mo@example.org", "--yes") == {"deleted": number}
    commish.json("delete", "harbour", "--confirm", "harbour")

    assert [(each["name"], each["members"]) for each in commish.json("account", "list")] == [
        ("Carla", {}),
        ("Otto", {}),
    ]


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("token harbour --role manager", "Name a club for a manager"),
        ("token harbour --role manager --club Rovrs", 'Did you mean "Rovers"'),
        ("invite harbour --role auditor --email nobody", "It is not an address"),
        ("member revoke harbour 1 --role commissioner", "would have no commissioner"),
        ("account add --name Twin --email MO@example.org", "already an account"),
        ("account set otto@example.org --email mo@example.org", "already an account"),
        ("account link nobody@example.org", "commish account list"),
        ("account delete mo@example.org", "Add --yes"),
        ("account delete carla@example.org --yes", "would have no commissioner"),
        ("delete harbour", 'Type "harbour"'),
    ],
)
def test_bad_input_says_what_is_wrong_and_writes_nothing(commish, cast, command, says):
    since, accounts = mark(), commish.json("account", "list")

    ran = commish(*command.split())

    assert (ran.status, ran.out) == (2, "")
    assert says in ran.err
    assert (news(since), commish.json("account", "list")) == ([], accounts)
