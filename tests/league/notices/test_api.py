import pytest

from league.commands import timetable
from league.commands.deleting import delete_league
from league.commands.members import grant_role, remove_member, revoke_issued_tokens
from league.notices.channels import MOST_CHANNELS
from league.notices.models import Channel, Cursor, Message
from tests.league.access.cast import done, joined, person, refusal
from tests.league.notices.post import add, send_draft, sweep
from tests.league.world import Api, found

ROUTES = [
    ("GET", "channels/"),
    ("POST", "channels/"),
    ("DELETE", "channels/1/"),
    ("POST", "channels/1/test/"),
    ("GET", "deliveries/"),
    ("GET", "subscription/"),
    ("PUT", "subscription/"),
    ("POST", "calendar-address/"),
    ("DELETE", "calendar-address/"),
]


def test_only_members_have_notices(cast):
    assert {refusal(cast.public, *route)[0] for route in ROUTES} == {401}
    assert {refusal(cast.outsider, *route)[0] for route in ROUTES} == {403}


def test_a_commissioner_adds_tests_and_removes_a_channel(cast, hook):
    boss = cast.commissioner
    added = boss.send("POST", "channels/", {"service": "webhook", "url": hook.url})
    channel, secret = added.json()["channel"], added.json()["secret"]
    assert (added.status_code, added["Cache-Control"]) == (201, "no-store")

    queued = done(boss, "POST", f"channels/{channel['id']}/test/")
    assert done(boss, "POST", f"channels/{channel['id']}/test/")["id"] == queued["id"]
    sweep()
    assert [post["type"] for post in hook.take()] == ["test"]
    assert [each["id"] for each in boss.results("deliveries/?status=sent")] == [queued["id"]]
    shown = str([boss.get("channels/"), boss.get("deliveries/"), boss.get("events/")])
    assert secret not in shown
    assert "s3cret" not in shown

    done(boss, "DELETE", f"channels/{channel['id']}/")
    assert boss.results("channels/") == []


def test_a_manager_has_his_own_channels_and_no_hold_on_anyone_elses(cast, hook):
    body = {"service": "slack", "url": hook.url}
    assert refusal(cast.manager, "POST", "channels/", body) == (403, "forbidden")
    leagues = add(cast.commissioner, hook)["channel"]
    own = add(cast.manager, hook, "slack", personal=True)["channel"]
    elsewhere = joined(found("hills"), person("Hilda"), "commissioner")

    assert cast.manager.results("channels/") == [own]
    assert cast.commissioner.results("channels/") == [leagues]
    for api, channel in ((cast.manager, leagues), (cast.commissioner, own), (elsewhere, leagues)):
        assert refusal(api, "DELETE", f"channels/{channel['id']}/")[0] == 404
        assert refusal(api, "POST", f"channels/{channel['id']}/test/")[0] == 404


def test_a_private_address_is_refused_when_it_is_added(cast, hook, settings):
    settings.COMMISH_PRIVATE_WEBHOOKS = False

    response = cast.commissioner.send("POST", "channels/", {"service": "slack", "url": hook.url})

    [fault] = response.json()["errors"]
    assert (response.status_code, fault["field"]) == (400, "url")
    assert "COMMISH_PRIVATE_WEBHOOKS" in fault["detail"]


def test_every_bad_field_is_named(cast):
    body = {"service": "fax", "url": "\x00", "kinds": ["results", "gossip"]}

    errors = cast.commissioner.send("POST", "channels/", body).json()["errors"]

    assert [each["field"] for each in errors] == ["service", "url", "kinds[1]"]


def test_channels_are_few_and_distinct(cast, hook):
    def body(number):
        return {"service": "slack", "url": f"{hook.url}/{number}"}

    for number in range(MOST_CHANNELS):
        done(cast.commissioner, "POST", "channels/", body(number))

    assert refusal(cast.commissioner, "POST", "channels/", body(0)) == (409, "channel_exists")
    assert refusal(cast.commissioner, "POST", "channels/", body(9)) == (409, "too_many_channels")


def test_a_channel_takes_only_its_kinds(harbour, cast, hook):
    add(cast.commissioner, hook, kinds=["resumed"])
    for step in (lambda: timetable.pause(harbour, "A holiday"), lambda: timetable.resume(harbour)):
        step()
        sweep()

    assert [post["type"] for post in hook.take()] == ["resumed"]


def test_a_channel_added_with_an_issued_token_ends_with_it(harbour, cast, hook):
    add(Api.with_role(harbour, "manager", "rovers"), hook, personal=True)
    assert len(cast.manager.results("channels/")) == 1

    revoke_issued_tokens(harbour, 2)

    assert cast.manager.results("channels/") == []


@pytest.mark.parametrize(("role", "told"), [("auditor", []), ("manager", ["orders_entered"])])
def test_a_channel_sees_no_more_than_the_token_that_added_it(harbour, cast, hook, role, told):
    grant_role(harbour, 2, "auditor")
    token = done(cast.commissioner, "POST", "tokens/", {"role": role, "member": 2})["token"]
    add(Api("harbour", token), hook, personal=True)
    send_draft(cast.commissioner, "rovers")
    sweep()

    assert [post["type"] for post in hook.take()] == told


def test_a_manager_sees_only_his_own_deliveries(harbour, cast, inbox):
    timetable.pause(harbour, "A holiday")
    sweep()

    assert [each["to"] for each in cast.manager.results("deliveries/")] == ["member 2"]
    assert len(cast.commissioner.results("deliveries/")) == 2


def test_a_commissioner_with_a_club_sees_only_that_a_rivals_message_is_in_trouble(
    harbour, cast, inbox, hook
):
    grant_role(harbour, 1, "manager", "united")
    add(cast.manager, hook, personal=True)
    hook.answers = [500]
    timetable.pause(harbour, "A holiday")
    sweep()

    seen = [(each["to"], each["kind"]) for each in cast.commissioner.results("deliveries/")]
    assert seen == [("member 1", "paused"), ("member 2", None)]


def test_channels_and_messages_go_with_their_member_and_their_league(harbour, cast, hook):
    add(cast.commissioner, hook)
    add(cast.manager, hook, personal=True)
    timetable.pause(harbour, "A holiday")
    sweep()

    remove_member(harbour, 2)
    assert (Channel.objects.count(), Message.objects.count()) == (1, 1)
    delete_league(harbour, "harbour")
    assert not any(model.objects.exists() for model in (Channel, Message, Cursor))
