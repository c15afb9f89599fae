from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier, Event

import pytest
from django.db import connection
from django.utils import timezone

from games import log
from league.commands import timetable
from league.commands.advancing import advance
from league.notices.composing import compose
from league.notices.delivery import BACKOFF, LEASE, claim
from league.notices.models import Message
from league.notices.outbox import waiting
from tests.league.access.cast import cast_of, done
from tests.league.notices.post import add, sweep
from tests.league.notices.servers import answer
from tests.league.world import found

SECOND = timedelta(seconds=1)


@pytest.fixture
def paused(harbour, cast, hook):
    """One notice is due to go to `hook`."""
    add(cast.commissioner, hook)
    timetable.pause(harbour, "A holiday")


def test_a_failed_message_is_tried_again_later_under_the_same_id(paused, hook, clock):
    hook.answers = [500]
    assert sweep() == 0
    clock.shift(59)
    assert sweep() == 0
    clock.shift(1)
    assert (sweep(), sweep()) == (1, 0)

    first, second = (request.headers for request in hook.requests)
    assert first["webhook-id"] == second["webhook-id"]
    assert int(second["webhook-timestamp"]) - int(first["webhook-timestamp"]) == 60


def test_a_message_that_keeps_failing_is_given_up_where_a_commissioner_can_see(
    paused, cast, hook, clock
):
    hook.answers = [500] * 20
    for wait in (*BACKOFF, timedelta(days=1), SECOND):
        sweep()
        clock.shift(wait)

    [failed] = cast.commissioner.results("deliveries/?status=failed")
    assert len(hook.requests) == failed["attempts"] == 9
    assert (failed["kind"], failed["to"]) == ("paused", "the league")
    assert failed["problem"] == "It answered 500."


@pytest.mark.parametrize(
    ("retry_after", "seconds"),
    [
        ("600", 600),
        ("2.5", 3),
        ("Mon, 02 Mar 2026 12:20:00 GMT", 1200),
        ("99999999", 86400),
        ("-5", 1),
        *((nonsense, 60) for nonsense in ("soon", "nan", "inf", "")),
    ],
)
def test_retry_after_holds_the_whole_channel_and_its_order_is_kept(
    paused, harbour, hook, clock, retry_after, seconds
):
    hook.answers = [answer(429, retry_after=retry_after)]
    sweep()
    hook.take()
    timetable.resume(harbour)
    clock.shift(seconds - 1)
    assert sweep() == 0

    clock.shift(1)
    sweep()

    assert [post["type"] for post in hook.take()] == ["paused", "resumed"]


def test_being_asked_to_wait_uses_up_no_tries(paused, hook, clock):
    hook.answers = [*[answer(429, retry_after="1")] * 10, 500]
    for _ in range(11):
        sweep()
        clock.shift(1)

    clock.shift(59)

    assert sweep() == 1


def three_notices(harbour, cast, hook, service):
    add(cast.commissioner, hook, service)
    advance(harbour, weeks=3)


def spent(seconds):
    return answer(200, x_ratelimit_remaining="0", x_ratelimit_reset_after=seconds)


def test_slack_gets_one_message_a_second(harbour, cast, hook, rests):
    three_notices(harbour, cast, hook, "slack")

    assert (sweep(), rests) == (3, [0, 1, 1])


def test_discord_gets_nothing_more_until_its_limit_is_reset(harbour, cast, hook, rests):
    three_notices(harbour, cast, hook, "discord")
    hook.answers = [
        answer(200, x_ratelimit_remaining="1", x_ratelimit_reset_after="2"),
        spent("1.5"),
    ]

    assert (sweep(), rests) == (3, [0, 0, 1.5])


def test_a_long_wait_for_the_limit_is_left_to_a_later_sweep(harbour, cast, hook, clock):
    three_notices(harbour, cast, hook, "discord")
    hook.answers = [spent("60")]

    assert sweep() == 1
    clock.shift(59)
    assert (sweep(), len(hook.requests)) == (0, 1)
    clock.shift(1)
    assert sweep() == 2


def test_discord_is_addressed_by_version_and_told_who_calls(harbour, cast, hook, settings):
    settings.COMMISH_URL = "https://league.example"
    hook.url = hook.url.replace("/hooks/", "/api/webhooks/7/") + "?thread_id=9&wait=false"
    three_notices(harbour, cast, hook, "discord")

    sweep()

    request = hook.requests[0]
    assert request.path == "/api/v10/webhooks/7/s3cret?thread_id=9&wait=true"
    assert request.headers["User-Agent"].startswith("DiscordBot (https://league.example, ")


@pytest.mark.parametrize(
    ("service", "status"), [("discord", 404), ("slack", 403), ("webhook", 410)]
)
def test_a_webhook_that_is_gone_gets_nothing_more_until_it_is_tested(
    harbour, cast, hook, service, status
):
    boss = cast.commissioner
    channel = add(boss, hook, service)["channel"]["id"]
    hook.answers = [status]
    advance(harbour, weeks=2)
    sweep()
    advance(harbour, weeks=1)
    sweep()

    assert len(hook.take()) == 1
    assert len(boss.results("deliveries/?status=failed")) == 2
    assert str(status) in boss.results("channels/")[0]["stopped"]
    done(boss, "POST", f"channels/{channel}/test/")
    assert sweep() == 1
    assert boss.results("channels/")[0]["stopped"] is None


def test_a_message_that_a_chat_service_refuses_does_not_block_the_next(harbour, cast, hook):
    add(cast.commissioner, hook, "discord")
    hook.answers = [400]
    advance(harbour, weeks=2)
    sweep()

    statuses = [each["status"] for each in cast.commissioner.results("deliveries/")]
    assert statuses == ["failed", "sent"]


def test_an_endpoint_that_hangs_holds_up_no_other(harbour, cast, hook, new_hook):
    live, all_arrived, waited = new_hook(), Event(), []
    add(cast.commissioner, hook)
    add(cast.commissioner, live)
    hook.answers = [lambda handler: waited.append(all_arrived.wait(8))]
    live.answers = [200, lambda handler: (answer(200)(handler), all_arrived.set())]
    advance(harbour, weeks=2)

    assert sweep() == 2
    assert waited == [True]
    assert "hung up" in cast.commissioner.results("deliveries/")[0]["problem"]


def test_the_guard_is_asked_again_at_each_send(paused, cast, hook, settings):
    settings.COMMISH_PRIVATE_WEBHOOKS = False
    sweep()

    assert hook.requests == []
    assert "private network" in cast.commissioner.results("deliveries/")[0]["problem"]


def test_a_message_whose_sweep_was_killed_goes_when_its_lease_ends(paused, clock):
    compose(timezone.now())
    assert claim(waiting(), timezone.now())
    clock.shift(LEASE - SECOND)
    assert sweep() == 0

    clock.shift(SECOND)

    assert sweep() == 1


def test_four_sweeps_at_once_send_each_message_once(committing_db, new_hook):
    league, hooks, together = found(), [new_hook() for _ in range(3)], Barrier(4)
    boss = cast_of(league).commissioner
    for hook in hooks:
        add(boss, hook)
    advance(league, weeks=3)

    def sweep_too(_):
        together.wait()
        try:
            return sweep()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(sweep_too, range(4))) == 9
    for hook in hooks:
        assert [post["data"]["subject"][-1] for post in hook.take()] == ["1", "2", "3"]


def test_a_league_whose_log_cannot_be_read_holds_up_no_other(paused, hook, caplog):
    found("broken")
    appender = log.Appender("broken")
    appender.add_lines(log.tip("broken"), [b"damaged"])
    appender.save()

    assert sweep() == 1
    assert "The notices of broken could not be composed." in caplog.text


def test_old_messages_are_forgotten(paused, clock):
    sweep()
    clock.shift(timedelta(days=30))
    sweep()
    assert Message.objects.count() == 1

    clock.shift(timedelta(days=4))
    sweep()

    assert not Message.objects.exists()
