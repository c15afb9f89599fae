import pytest

from league.access.admission import check_may_found, viewer_of, visible_leagues
from league.access.members import recipients
from league.access.tokens import find_token
from league.access.viewer import Forbidden, SignInNeeded
from league.commands import members
from league.commands.accounts import amend_account
from league.commands.archives import export_league
from league.commands.reshaping import withdraw_club
from league.commands.timetable import pause
from tests.league.access.cast import (
    account_of,
    cast_of,
    done,
    joined,
    mark,
    news,
    path_of,
    person,
    refusal,
    sees_ratings,
)
from tests.league.world import Api, found


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


@pytest.fixture
def playing(cast):
    """The commissioner, once she manages United too."""
    done(cast.commissioner, "POST", "members/1/roles/", {"role": "manager", "club": "united"})
    return cast.commissioner


@pytest.fixture
def sealed(cast):
    """The route of orders that Rovers have sent."""
    path = f"games/{cast.manager.open_game('rovers')}/orders/rovers/"
    done(cast.manager, "PUT", path, cast.manager.get(f"{path}draft/") | {"nonce": "marker"})
    return path


def test_hidden_ratings_are_for_auditors_and_commissioners(harbour, cast):
    auditor = joined(harbour, person("Ada"), "auditor")

    assert [sees_ratings(each) for each in (auditor, *cast)] == [True, True, False, False, False]


def test_sealed_orders_are_for_their_manager_alone(harbour, cast, sealed):
    auditor = joined(harbour, person("Ada"), "auditor")

    statuses = [each.send("GET", sealed).status_code for each in (auditor, *cast)]

    assert statuses == [403, 403, 200, 403, 401]


def test_a_commissioner_with_a_club_sees_ratings_only_while_the_books_are_openly_open(playing):
    since = mark()
    seen = [sees_ratings(playing)]
    for opened in (True, False):
        done(playing, "PUT", "members/1/books/", {"open": opened})
        seen.append(sees_ratings(playing))

    assert seen == [False, True, False]
    assert news(since) == [
        {"type": "books_opened", "by": "member 1", "member": 1, "open": True},
        {"type": "books_opened", "by": "member 1", "member": 1, "open": False},
    ]


def test_open_books_show_no_sealed_orders(playing, sealed):
    done(playing, "PUT", "members/1/books/", {"open": True})

    assert refusal(playing, "GET", sealed) == (403, "forbidden")


def test_books_are_opened_only_by_a_commissioner_or_auditor_for_himself(cast):
    def attempts():
        return [each.send("PUT", "members/2/books/", {"open": True}).status_code for each in cast]

    assert attempts() == [403, 403, 403, 401]
    done(cast.commissioner, "POST", "members/2/roles/", {"role": "auditor"})
    assert not sees_ratings(cast.manager)
    assert attempts() == [403, 200, 403, 401]
    assert sees_ratings(cast.manager)


def test_the_books_are_shut_again_when_he_takes_another_club(playing):
    done(playing, "PUT", "members/1/books/", {"open": True})
    move = {"role": "manager", "club": "athletic", "replace": True}
    done(playing, "POST", "members/1/roles/", move)

    assert not sees_ratings(playing)


def test_a_token_that_leaves_out_his_club_opens_no_books(playing):
    limits = {"name": "office", "league": "harbour", "role": "commissioner"}

    assert not sees_ratings(Api("harbour", done(playing, "POST", "/me/tokens/", limits)["token"]))


def by_resigning(api):
    done(api, "DELETE", "members/1/roles/manager/")
    return api


def by_an_auditors_token(api):
    return Api("harbour", done(api, "POST", "tokens/", {"role": "auditor"})["token"])


def by_inviting_himself(api, **role):
    link = done(api, "POST", "invitations/", role or {"role": "auditor"})["link"]

    puppet = done(Api("harbour"), "POST", path_of(link), {"name": "Nobody"})
    return Api("harbour", puppet["token"])


def by_the_rivals_token(api):
    return Api("harbour", done(api, "POST", "tokens/", {"role": "manager", "member": 2})["token"])


def by_taking_the_club(api):
    done(api, "POST", "members/1/roles/", {"role": "manager", "club": "rovers", "replace": True})
    return api


def by_inviting_himself_to_the_club(api):
    return by_inviting_himself(api, role="manager", club="rovers", replace=True)


@pytest.mark.parametrize(
    ("way", "event"),
    [
        (by_resigning, "role_revoked"),
        (by_an_auditors_token, "token_issued"),
        (by_inviting_himself, "role_granted"),
    ],
)
def test_each_other_way_to_the_ratings_leaves_a_public_event_in_his_name(playing, way, event):
    since = mark()

    assert sees_ratings(way(playing))
    assert (event, "member 1") in [(each["type"], each["by"]) for each in news(since)]


@pytest.mark.parametrize(
    ("way", "event"),
    [
        (by_the_rivals_token, "token_issued"),
        (by_taking_the_club, "role_revoked"),
        (by_inviting_himself_to_the_club, "role_revoked"),
    ],
)
def test_each_way_to_a_rivals_orders_leaves_a_public_event_naming_both(playing, sealed, way, event):
    since = mark()

    assert way(playing).get(sealed)["nonce"] == "marker"
    assert {"type": event, "by": "member 1", "member": 2, "role": "manager"} in news(since)


@pytest.mark.parametrize(
    "act",
    [
        lambda viewer: members.grant_role(viewer, 1, "commissioner"),
        lambda viewer: pause(viewer, "A holiday"),
        lambda viewer: withdraw_club(viewer, "Rovers", "Gone"),
        export_league,
    ],
    ids=["role", "pause", "withdrawal", "export"],
)
def test_a_commissioner_who_lost_the_role_while_he_waited_changes_nothing(harbour, cast, act):
    waiting = viewer_of("harbour", find_token(cast.commissioner.token))
    members.hand_over(harbour, 1, 2)

    with pytest.raises(Forbidden):
        act(waiting)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", ""),
        ("GET", "members/"),
        ("GET", "members/1/"),
        ("POST", "invitations/"),
        ("PUT", "visibility/"),
        ("DELETE", "?confirm=cove"),
    ],
)
def test_a_private_league_answers_outsiders_exactly_as_a_missing_one(cast, method, path):
    def answers():
        sent = [Api("cove", each.token).send(method, path) for each in cast]
        return [(each.status_code, each.content, dict(each.headers)) for each in sent]

    missing = answers()
    Api.with_role(found("cove", public=False), "commissioner")

    assert answers() == missing
    assert [status for status, _, _ in missing] == [404, 404, 404, 401]


def test_a_token_sees_the_public_leagues_and_its_own(harbour, cast):
    joined(found("cove", public=False), cast.manager, "auditor")
    issued = Api.with_role(harbour, "manager", "rovers")

    seen = [visible_leagues(each.token and find_token(each.token)) for each in (*cast, issued)]

    assert seen == [["harbour"], ["cove", "harbour"], ["harbour"], ["harbour"], ["harbour"]]


def test_only_marked_accounts_found_leagues_unless_founding_is_open(cast, settings):
    amend_account(account_of(cast.outsider), founder=True)

    assert check_may_found(find_token(cast.outsider.token)).name == "Otto"
    for member in (cast.commissioner, cast.manager):
        with pytest.raises(Forbidden):
            check_may_found(find_token(member.token))
    settings.COMMISH_OPEN_FOUNDING = True
    assert check_may_found(find_token(cast.manager.token)).name == "Mo"
    with pytest.raises(SignInNeeded):
        check_may_found(None)


def test_a_token_issued_for_a_founder_founds_nothing(harbour, cast, settings):
    settings.COMMISH_OPEN_FOUNDING = True
    amend_account(account_of(cast.manager), founder=True)

    with pytest.raises(Forbidden):
        check_may_found(find_token(Api.with_role(harbour, "manager", "rovers").token))


def test_a_founder_becomes_the_first_commissioner(harbour):
    ana = person("Ana")

    members.appoint_founder("harbour", account_of(ana))

    assert ana.get("members/1/")["roles"] == ["commissioner"]


def test_notices_go_to_those_who_hold_a_role_now(harbour, cast):
    joined(harbour, person("Ada"), "auditor")
    members.revoke_role(harbour, 3, "auditor")

    told = [(each.account.name, each.viewer.club) for each in recipients("harbour")]

    assert told == [("Carla", None), ("Mo", "rovers")]
