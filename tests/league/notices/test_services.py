import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.log import Tip
from league.commands.advancing import advance
from league.notices.services import SERVICES, Post, signature_headers
from tests.league.access.cast import done, joined, person
from tests.league.notices.post import MONDAY, add, sweep
from tests.league.world import found
from tests.manual.pages import Page

NAMES = ("@everyone <@&1>", "<!channel> & <#C1>", "```*b*``` [x](http://a.test)", "Plain")


def payloads(service, text, subject="Subject"):
    post = Post(kind="test", at=MONDAY, league="l", subject=subject, text=text, tip=Tip.empty("l"))
    return [json.loads(body) for body in SERVICES[service].bodies(post)]


def slack_text(payload):
    [block] = payload["blocks"]
    [preformatted] = block["elements"]
    [element] = preformatted["elements"]
    assert (preformatted["type"], element["type"]) == ("rich_text_preformatted", "text")
    return element["text"]


def report_of_odd_names(hook, service):
    league = found(divisions=[NAMES])
    add(joined(league, person("Carla"), "commissioner"), hook, service)
    advance(league, weeks=1)
    sweep()
    return hook.requests[0]


def test_on_discord_names_stay_inside_one_code_block_and_mention_nobody(db, hook):
    request = report_of_odd_names(hook, "discord")

    inside = re.fullmatch(r"```\n([^`]*)\n```", request.json["content"])[1]
    assert "@everyone <@&1>" in inside
    assert (request.json["allowed_mentions"], request.json["flags"]) == ({"parse": []}, 4)
    assert request.path == "/hooks/s3cret?wait=true"


def test_on_slack_names_are_literal_text(db, hook):
    payload = report_of_odd_names(hook, "slack").json

    assert all(name in slack_text(payload) for name in NAMES)
    assert {payload[name] for name in ("mrkdwn", "unfurl_links", "unfurl_media")} == {False}


def test_slacks_notification_line_is_escaped():
    assert payloads("slack", "", "<!here> & co")[0]["text"] == "&lt;!here&gt; &amp; co"


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("aé😀\n"), st.integers(1, 2500)), max_size=6))
def test_a_long_notice_is_split_within_each_services_limit_and_loses_nothing(runs):
    text = "".join(character * times for character, times in runs)
    discord = [payload["content"] for payload in payloads("discord", text)]
    slack = [slack_text(payload) for payload in payloads("slack", text)]

    for parts, limit in ((discord, 2000), (slack, 3000)):
        assert all(0 < len(part.encode("utf-16-le")) <= 2 * limit for part in parts)
        assert re.sub("[`\n]", "", "".join(parts)) == "Subject" + text.replace("\n", "")


def test_a_signature_matches_the_standards_published_example():
    headers = signature_headers(
        "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
        "msg_p5jXN8AQM9LWM0D4loKWxJek",
        1614265330,
        b'{"test": 2432232314}',
    )

    assert headers["webhook-signature"] == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


@pytest.fixture
def is_genuine():
    names = {}
    exec(*Page("docs/league/notices.md").blocks("python"), names)
    return names["is_genuine"]


def test_the_manuals_snippet_accepts_only_a_fresh_and_unaltered_request(
    cast, hook, is_genuine, clock
):
    added = add(cast.commissioner, hook)
    done(cast.commissioner, "POST", f"channels/{added['channel']['id']}/test/")
    sweep()
    [(_, headers, body)] = hook.requests
    secret, other_id = added["secret"], dict(headers) | {"webhook-id": "msg_1"}

    assert is_genuine(secret, headers, body)
    assert not is_genuine(secret, headers, body + b" ")
    assert not is_genuine(secret, other_id, body)
    assert not is_genuine("whsec_" + "A" * 32, headers, body)
    assert not is_genuine(secret, {}, body)
    clock.shift(301)
    assert not is_genuine(secret, headers, body)
