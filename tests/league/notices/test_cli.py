from urllib.parse import urlsplit

from django.test import Client

from league.commands.members import set_visibility


def test_a_channel_is_added_tested_listed_and_removed(commish, harbour, hook):
    added = commish.json("channel", "add", "harbour", "discord", hook.url, "--kind", "results")
    channel = added["channel"]["id"]

    assert commish("channel", "test", "harbour", channel).out == "It arrived.\n"
    assert "This channel works" in hook.take()[0]["content"]
    listed = commish("channel", "list", "harbour").out
    assert "results" in listed
    assert "s3cret" not in listed
    assert commish.json("channel", "remove", "harbour", channel) == []


def test_a_test_that_fails_says_why_and_can_be_tried_again_at_once(commish, harbour, hook):
    channel = commish.json("channel", "add", "harbour", "webhook", hook.url)["channel"]["id"]
    hook.answers = [404]

    assert commish("channel", "test", "harbour", channel)[:2] == (1, "Not sent. It answered 404.\n")
    assert "It answered 404." in commish("deliveries", "harbour", "--status", "waiting").out
    assert commish.json("channel", "test", "harbour", channel)["status"] == "sent"


def test_a_members_channel_is_his_own_and_its_secret_is_printed(commish, cast, hook):
    assert "whsec_" in commish("channel", "add", "harbour", "webhook", hook.url, "--member", 2).out

    assert commish.json("channel", "list", "harbour") == []
    assert commish.json("channel", "list", "harbour", "--member", 2)[0]["personal"]
    assert commish("channel", "list", "harbour", "--member", 9).status == 2


def test_every_fault_of_a_channel_is_listed(commish, harbour):
    ran = commish("channel", "add", "harbour", "slack", "nonsense", "--kind", "result")

    assert ran.status == 2
    assert "url: It must be a web address" in ran.err
    assert 'Did you mean "results"?' in ran.err


def test_a_members_kinds_are_chosen(commish, cast):
    def wanted(*options):
        kinds = commish.json("subscription", "harbour", 2, *options)["kinds"]
        return [each["kind"] for each in kinds if each["wanted"]]

    assert wanted("--kind", "reminder") == wanted() == ["token_issued", "rolled_back", "reminder"]
    assert wanted("--none") == ["token_issued", "rolled_back"]
    assert "no EMAIL_URL" in commish("subscription", "harbour", 2).out


def test_a_private_leagues_calendar_needs_a_member(commish, harbour, cast):
    assert commish("calendar", "harbour").out.endswith("/calendar/harbour/deadlines.ics\n")
    set_visibility(harbour, public=False)
    assert "--member" in commish("calendar", "harbour").err

    path = urlsplit(commish.json("calendar", "harbour", "--member", 2)["url"]).path
    assert Client().get(path).status_code == 200
    commish("calendar", "harbour", "--member", 2, "--revoke")
    assert Client().get(path).status_code == 404
