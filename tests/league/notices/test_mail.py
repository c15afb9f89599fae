from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.test import Client

from league.commands import timetable
from league.commands.advancing import advance
from league.commands.members import remove_member
from league.notices.models import Message
from league.notices.outbox import forget_address, queue_email
from tests.league.access.cast import done
from tests.league.notices.post import add, sweep


def stored():
    return str(list(Message.objects.values()))


def wanted(api):
    return [each["kind"] for each in api.get("subscription/")["kinds"] if each["wanted"]]


@pytest.fixture
def link(harbour, smtp):
    """The path of the unsubscribe link in a mail to Mo."""
    timetable.pause(harbour, "A holiday")
    sweep()
    [mail] = [mail for mail in smtp.take() if mail["To"] == "mo@example.org"]
    url = mail["List-Unsubscribe"].strip(" <>")
    assert url in mail.get_content()
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    return urlsplit(url).path


def test_a_secret_is_erased_once_it_is_sent(smtp):
    assert queue_email("ann@example.org", "Sign in", "Öffne SECRET")
    assert sweep() == 1

    [mail] = smtp.take()
    assert (mail.get_content_type(), mail.get_content().strip()) == ("text/plain", "Öffne SECRET")
    assert "SECRET" not in stored()
    assert "ann@" not in stored()


def test_a_secret_that_cannot_be_sent_is_erased_too(smtp, clock):
    smtp.closed = True
    queue_email("ann@example.org", "Sign in", "SECRET")
    sweep()
    assert "SECRET" in stored()

    clock.shift(timedelta(days=3))
    sweep()

    assert "SECRET" not in stored()


def test_mail_goes_only_if_the_command_that_queued_it_commits(smtp):
    with transaction.atomic():
        queue_email("ann@example.org", "Sign in", "SECRET")
        transaction.set_rollback(True)

    assert sweep() == 0


def test_mail_for_a_deleted_account_is_dropped(smtp):
    queue_email("Ann@example.org", "Sign in", "SECRET")
    forget_address("ann@example.org")

    assert sweep() == 0


def test_without_a_mail_server_nothing_is_queued(db):
    assert not queue_email("ann@example.org", "Sign in", "SECRET")
    assert not Message.objects.exists()


def test_neither_a_subject_nor_an_address_can_add_a_header(smtp):
    queue_email("ann@example.org", "Hi\r\nBcc: eve@example.org\u2028X: y", "Text")
    queue_email("ann@example.org\r\nBcc: eve@example.org", "Hi", "Text")
    sweep()

    assert [envelope.rcpt_tos for envelope in smtp.envelopes] == [["ann@example.org"]]
    [mail] = smtp.take()
    assert (mail["Subject"], mail["Bcc"]) == ("Hi Bcc: eve@example.org X: y", None)
    assert [message.status for message in Message.objects.order_by("id")] == ["sent", "failed"]


def test_a_dead_mail_server_stops_neither_the_week_nor_the_webhooks(
    harbour, cast, smtp, hook, clock
):
    add(cast.commissioner, hook)
    smtp.closed = True
    assert advance(harbour, weeks=1).games == 2
    assert (sweep(), len(hook.take())) == (1, 1)
    assert "421" in cast.commissioner.results("deliveries/?status=waiting")[0]["problem"]

    smtp.closed = False
    clock.shift(60)
    sweep()

    assert sorted(mail["To"] for mail in smtp.take()) == ["carla@example.org", "mo@example.org"]


@pytest.mark.parametrize(
    ("reply", "status"), [("550 No carla@", "failed"), ("450 Wait", "waiting")]
)
def test_one_refused_address_holds_up_no_other(harbour, cast, smtp, reply, status):
    smtp.refusals["carla@example.org"] = reply
    timetable.pause(harbour, "A holiday")

    assert sweep() == 1
    [held] = cast.commissioner.results(f"deliveries/?status={status}")
    assert held["problem"] == f"The mail server refused the address ({reply[:3]})."


def test_a_member_is_mailed_only_the_kinds_that_he_chose(harbour, cast, inbox):
    done(cast.manager, "PUT", "subscription/", {"kinds": ["paused"]})
    advance(harbour, weeks=1)
    timetable.pause(harbour, "A holiday")

    assert inbox.subjects() == {
        "carla": ["Season 1, week 1", "The league is paused"],
        "mo": ["The league is paused"],
    }


def test_opening_the_unsubscribe_link_changes_nothing(cast, link):
    before = wanted(cast.manager)

    assert b"Emails from Harbour League" in Client().get(link).content
    assert wanted(cast.manager) == before


def test_the_page_stops_one_kind(cast, link):
    before = wanted(cast.manager)
    Client().post(link, {"kind": "results"})

    assert set(before) - set(wanted(cast.manager)) == {"results"}


def test_one_click_stops_everything_that_can_be_stopped_even_if_it_is_queued(
    harbour, cast, link, smtp, clock
):
    smtp.closed = True
    timetable.resume(harbour)
    sweep()
    response = Client(enforce_csrf_checks=True).post(link, {"List-Unsubscribe": "One-Click"})
    smtp.closed = False
    clock.shift(60)
    sweep()

    assert response.status_code == 200
    assert wanted(cast.manager) == ["token_issued", "rolled_back"]
    assert [mail["To"] for mail in smtp.take()] == ["carla@example.org"]


def test_a_forged_link_or_a_leavers_does_nothing(harbour, link):
    member, _, signature = link.split("/")[2].partition(":")
    assert Client().post(f"/unsubscribe/{int(member) - 1}:{signature}/").status_code == 404

    remove_member(harbour, 2)
    assert Client().post(link).status_code == 404
