from datetime import timedelta

import pytest
from django.core import serializers
from django.utils import timezone

from league.access.models import Account, Invitation
from tests.league.access.cast import (
    cast_of,
    done,
    joined,
    mailed_link,
    mark,
    news,
    path_of,
    refusal,
    roles,
    secret_of,
)
from tests.league.world import Api, found

UNITED = {"role": "manager", "club": "United"}
DEAD = (404, "dead_link")


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


def invited(api, **fields):
    return path_of(done(api, "POST", "invitations/", fields)["link"])


def newcomer(path):
    return Api("harbour", done(Api("harbour"), "POST", path, {"name": "Nia"})["token"])


def test_a_newcomer_gets_an_account_a_role_and_a_token_once(cast):
    done(cast.commissioner, "PUT", "visibility/", {"public": False})
    path = invited(cast.commissioner, **UNITED)

    assert cast.public.get(path)["position"] == "manager of United in Harbour League"
    nia = newcomer(path)

    assert nia.get("members/3/")["club"] == "united"
    assert refusal(cast.public, "POST", path, {"name": "Late"}) == DEAD


def test_someone_with_an_account_joins_with_it_in_the_inviters_name(cast):
    path, since = invited(cast.commissioner, **UNITED), mark()

    assert done(cast.outsider, "POST", path)["token"] is None

    assert cast.outsider.get("/me/")["leagues"][0]["club"] == "united"
    assert news(since) == [
        {"type": "role_granted", "by": "member 1", "member": 3, "role": "manager", "club": "united"}
    ]


def test_a_member_keeps_his_number_for_a_second_role(cast):
    done(cast.manager, "POST", invited(cast.commissioner, role="auditor"))

    assert roles()[2] == ["rovers", "auditor"]


def test_a_refused_acceptance_leaves_the_link_and_the_club_as_they_were(harbour, cast):
    Api.with_role(harbour, "manager", "united")
    path = invited(cast.commissioner, **UNITED, replace=True)

    assert refusal(cast.manager, "POST", path) == (409, "has_role")
    assert refusal(cast.public, "POST", path, {}) == (400, "bad_fields")

    assert roles()[3] == ["united"]
    newcomer(path)
    assert roles() == {1: ["commissioner"], 2: ["rovers"], 4: ["united"]}


def test_an_invitation_to_a_managed_club_must_be_meant(cast):
    fields = {"role": "manager", "club": "rovers"}

    assert refusal(cast.commissioner, "POST", "invitations/", fields) == (409, "club_taken")


def test_a_second_invitation_to_a_club_cannot_unseat_whoever_used_the_first(cast):
    first, second = (invited(cast.commissioner, **UNITED) for _ in range(2))

    newcomer(first)

    assert refusal(cast.outsider, "POST", second) == DEAD


def test_invitations_are_listed_without_their_links_and_can_be_revoked(cast):
    made = done(cast.commissioner, "POST", "invitations/", UNITED)
    link, route = made.pop("link"), f"invitations/{made['id']}/"
    cove = joined(found("cove", divisions=()), cast.outsider, "commissioner")

    assert cast.commissioner.results("invitations/") == [made]
    assert secret_of(link) not in serializers.serialize("json", Invitation.objects.all())
    assert [refusal(each, "DELETE", route)[0] for each in (*cast[1:], cove)] == [403, 403, 401, 404]
    done(cast.commissioner, "DELETE", route)
    assert refusal(cast.outsider, "POST", path_of(link)) == DEAD


def test_an_invitation_expires(cast, time_machine):
    path = invited(cast.commissioner, **UNITED, days=2)

    time_machine.move_to(timezone.now() + timedelta(hours=47))
    assert cast.public.get(path)["club"] == "united"
    time_machine.move_to(timezone.now() + timedelta(hours=1))

    assert refusal(cast.outsider, "POST", path) == DEAD
    assert cast.commissioner.results("invitations/") == []


def test_a_commissioner_cannot_keep_an_invitation_to_come_back_with(cast):
    path = invited(cast.commissioner, role="commissioner")

    done(cast.commissioner, "POST", "handover/", {"to": 2})

    assert refusal(cast.commissioner, "POST", path) == DEAD


def test_a_mailed_link_is_not_shown_to_the_commissioner_and_so_proves_the_address(cast, settings):
    settings.COMMISH_SENDS_MAIL = True

    made = done(cast.commissioner, "POST", "invitations/", UNITED | {"email": "Nia@example.org"})
    nia = newcomer(path_of(mailed_link("nia@example.org")))

    assert (made["link"], made["mailed"]) == (None, True)
    assert nia.get("/me/")["email"] == "nia@example.org"


@pytest.mark.parametrize("email", ["nia@example.org", "otto@example.org"])
def test_an_address_on_a_link_that_the_commissioner_saw_proves_nothing(cast, email):
    me = newcomer(invited(cast.commissioner, **UNITED, email=email)).get("/me/")

    assert (me["name"], me["email"]) == ("Nia", None)
    assert cast.outsider.get("/me/")["leagues"] == []


def test_a_mailed_invitation_never_opens_an_account_that_exists(cast, settings):
    settings.COMMISH_SENDS_MAIL = True
    done(cast.commissioner, "POST", "invitations/", UNITED | {"email": "otto@example.org"})
    path = path_of(mailed_link("otto@example.org"))

    assert refusal(cast.public, "POST", path, {"name": "Otto"}) == (409, "email_taken")

    assert done(cast.outsider, "POST", path)["club"] == "united"
    assert Account.objects.count() == 3
