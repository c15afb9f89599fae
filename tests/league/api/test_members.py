import pytest
from django.test import Client

from games.vault import Vault
from league.commands.archives import rebuild
from league.commands.desk import desk_of
from rules.season.clerk import STANDING
from rules.season.inputs import StandingOrdersSealed
from rules.season.seals import seal
from tests.league.access.cast import (
    cast_of,
    done,
    joined,
    mark,
    news,
    person,
    refusal,
    roles,
    works,
)
from tests.league.world import Api, found

FOR_COMMISSIONERS = [
    ("POST", "members/2/roles/", {"role": "auditor"}),
    ("DELETE", "members/3/roles/auditor/", None),
    ("DELETE", "members/3/", None),
    ("DELETE", "members/2/tokens/", None),
    ("POST", "handover/", {"to": 2}),
    ("POST", "tokens/", {"role": "auditor"}),
    ("GET", "invitations/", None),
    ("POST", "invitations/", {"role": "auditor"}),
    ("PUT", "visibility/", {"public": False}),
    ("DELETE", "?confirm=harbour", None),
]


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


@pytest.mark.parametrize(("method", "path", "body"), FOR_COMMISSIONERS)
def test_only_this_leagues_commissioner_runs_its_people(harbour, cast, method, path, body):
    joined(harbour, person("Ada"), "auditor")
    auditor = joined(harbour, person("Abe"), "auditor")
    joined(found("cove", divisions=()), cast.outsider, "commissioner")
    since = mark()

    others = (auditor, cast.manager, cast.outsider, cast.public)

    assert [refusal(each, method, path, body)[0] for each in others] == [403, 403, 403, 401]
    assert news(since) == []
    done(cast.commissioner, method, path, body)


def test_members_see_names_and_only_commissioners_see_addresses(cast):
    seen = [each.results("members/")[1] for each in cast]

    assert [(each["name"], each["email"], each["club"]) for each in seen] == [
        ("Mo", "mo@example.org", "rovers"),
        ("Mo", None, "rovers"),
        (None, None, "rovers"),
        (None, None, "rovers"),
    ]


def test_a_club_is_taken_from_its_manager_only_on_purpose(cast):
    grant = {"role": "manager", "club": "Rovers"}
    since = mark()

    assert refusal(cast.commissioner, "POST", "members/1/roles/", grant) == (409, "club_taken")
    done(cast.commissioner, "POST", "members/1/roles/", grant | {"replace": True})

    assert roles() == {1: ["commissioner", "rovers"]}
    assert [(each["type"], each["member"]) for each in news(since)] == [
        ("role_revoked", 2),
        ("role_granted", 1),
    ]
    assert refusal(cast.manager, "GET", "clubs/rovers/ledger/") == (403, "forbidden")


def test_two_managers_can_swap_clubs(harbour, cast):
    joined(harbour, person("Uma"), "manager", "united")

    for member, club in ((2, "united"), (3, "rovers")):
        grant = {"role": "manager", "club": club, "replace": True}
        done(cast.commissioner, "POST", f"members/{member}/roles/", grant)

    assert roles() == {1: ["commissioner"], 2: ["united"], 3: ["rovers"]}


def test_a_club_goes_to_the_auto_manager_without_its_standing_orders(harbour, cast):
    with desk_of("harbour") as desk:
        for club in ("rovers", "united"):
            promise = seal(desk.vault.seal(STANDING, club, "{}"), "{}")
            at = "2031-03-07T10:00:00+00:00"
            desk.enter(StandingOrdersSealed(by="operator", club=club, seal=promise, at=at))

    done(cast.manager, "DELETE", "members/2/roles/manager/")

    assert not any(club["managed"] for club in cast.public.results("clubs/"))
    assert [Vault("harbour").orders(STANDING, club) for club in ("rovers", "united")] == [
        None,
        "{}",
    ]
    assert rebuild(harbour, check=True).ok


@pytest.mark.parametrize("path", ["members/1/", "members/1/roles/commissioner/", "/me/"])
def test_the_last_commissioner_cannot_go(cast, path):
    assert refusal(cast.commissioner, "DELETE", path) == (409, "last_commissioner")
    assert roles()[1] == ["commissioner"]

    done(cast.commissioner, "POST", "members/2/roles/", {"role": "commissioner"})
    done(cast.commissioner, "DELETE", path)

    assert roles() == {2: ["commissioner", "rovers"]}


def test_a_league_is_handed_over_in_one_step(cast):
    assert refusal(cast.commissioner, "POST", "handover/", {"to": 1}) == (409, "same_member")
    since = mark()

    done(cast.commissioner, "POST", "handover/", {"to": 2})

    assert news(since) == [
        {
            "type": "role_granted",
            "by": "member 1",
            "member": 2,
            "role": "commissioner",
            "club": None,
        },
        {"type": "role_revoked", "by": "member 1", "member": 1, "role": "commissioner"},
    ]
    assert refusal(cast.commissioner, "GET", "invitations/") == (403, "forbidden")


def test_a_league_is_not_handed_to_someone_whose_token_could_not_run_it(harbour, cast):
    Api.with_role(harbour, "manager", "united")

    assert refusal(cast.commissioner, "POST", "handover/", {"to": 3}) == (409, "last_commissioner")

    done(cast.commissioner, "POST", "members/3/roles/", {"role": "commissioner"})
    done(cast.commissioner, "POST", "tokens/", {"role": "commissioner", "member": 3})
    done(cast.commissioner, "POST", "handover/", {"to": 3})
    assert roles() == {2: ["rovers"], 3: ["commissioner", "united"]}


def test_someone_who_left_cannot_be_given_a_role_again(cast):
    done(cast.manager, "DELETE", "members/2/")

    again = refusal(cast.commissioner, "POST", "members/2/roles/", {"role": "auditor"})

    assert again == (404, "no_such_member")
    assert [each["name"] for each in cast.commissioner.results("members/")] == ["Carla"]
    assert cast.manager.get("/me/")["leagues"] == []


def test_a_token_for_one_role_gives_up_no_other(harbour, cast):
    done(cast.commissioner, "POST", "members/2/roles/", {"role": "auditor"})
    issued = Api.with_role(harbour, "manager", "rovers")

    for path in ("members/2/", "members/2/roles/auditor/"):
        assert refusal(issued, "DELETE", path) == (403, "forbidden")
    done(issued, "DELETE", "members/2/roles/manager/")
    assert roles()[2] == ["auditor"]


def test_an_issued_token_dies_with_its_role_and_does_not_follow_him_to_a_new_club(harbour, cast):
    issued = Api.with_role(harbour, "manager", "rovers")

    move = {"role": "manager", "club": "united", "replace": True}
    done(cast.commissioner, "POST", "members/2/roles/", move)

    assert (works(issued), works(cast.manager)) == (False, True)


def test_everyone_can_count_issued_tokens_and_a_commissioner_can_withdraw_them(harbour, cast):
    issued = Api.with_role(harbour, "manager", "rovers")
    own = done(cast.manager, "POST", "/me/tokens/", {"name": "bot", "league": "harbour"})
    assert cast.public.get("members/2/")["issued_tokens"] == 1

    done(cast.commissioner, "DELETE", "members/2/tokens/")

    assert cast.public.get("members/2/")["issued_tokens"] == 0
    assert (works(issued), works(Api("harbour", own["token"]))) == (False, True)


def test_a_league_can_be_made_private_and_public_again(harbour, cast):
    since = mark()

    done(cast.commissioner, "PUT", "visibility/", {"public": False})
    assert [each.send("GET", "").status_code for each in cast] == [200, 200, 404, 401]
    assert rebuild(harbour, check=True).ok
    for _ in range(2):
        done(cast.commissioner, "PUT", "visibility/", {"public": True})

    assert [(each["type"], each["public"]) for each in news(since)] == [
        ("visibility_set", False),
        ("visibility_set", True),
    ]


def test_an_empty_form_is_not_read_as_a_no(cast):
    response = Client().put(
        "/api/v1/leagues/harbour/visibility/",
        headers={"authorization": f"Bearer {cast.commissioner.token}"},
        CONTENT_TYPE="application/x-www-form-urlencoded",
    )

    assert response.status_code == 400
    assert cast.public.get("")["public"]


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("POST", "members/2/roles/", {"role": "manager"}, (400, "bad_role")),
        ("POST", "members/2/roles/", {"role": "auditor", "club": "united"}, (400, "bad_role")),
        ("POST", "members/2/roles/", {"role": "manager", "club": "united"}, (409, "has_role")),
        ("POST", "members/1/roles/", {"role": "manager", "club": "Nobody"}, (404, "no_such_club")),
        ("POST", "members/3/roles/", {"role": "auditor"}, (404, "no_such_member")),
        ("DELETE", "members/2/roles/auditor/", None, (409, "lacks_role")),
        ("DELETE", "members/2/roles/king/", None, (400, "bad_fields")),
        ("DELETE", f"members/{10**30}/", None, (404, "no_such_member")),
        ("DELETE", f"invitations/{10**30}/", None, (404, "no_such_invitation")),
        ("PUT", "members/1/books/", {"open": True}, (409, "no_books")),
        ("POST", "tokens/", {"role": "commissioner", "member": 2}, (409, "lacks_role")),
        (
            "POST",
            "tokens/",
            {"role": "manager", "member": 2, "club": "united"},
            (409, "other_club"),
        ),
    ],
)
def test_a_change_that_makes_no_sense_is_refused_and_leaves_no_event(
    cast, method, path, body, expected
):
    since = mark()

    assert refusal(cast.commissioner, method, path, body) == expected
    assert news(since) == []
