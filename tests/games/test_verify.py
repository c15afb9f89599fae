import json

import pytest

from games.archive import read_archive
from games.verify import verify
from tests.games.forgery import GAME, SLUG, head_of, honest

REPORTED = f"{SLUG}.1.2"


@pytest.fixture
def check(tmp_path):
    def check(archive, head=None):
        (tmp_path / "archive").write_bytes(bytes(archive))
        with read_archive(tmp_path / "archive") as streams:
            return verify(streams, head=head and bytes.fromhex(head))

    return check


def named(verdict):
    assert not verdict.ok
    return verdict.stream, verdict.seq


def change(lines, at):
    event = json.loads(lines[at])
    if event["type"] == "roll":
        old, new = b'"value":%d' % event["value"], b'"value":%d' % (event["value"] % 2 + 1)
    else:
        old, new = b'"type":"%b"' % event["type"].encode(), b'"rule":"0","type":"other"'
        if "club" in event:
            old, new = b'"club":"%b"' % event["club"].encode(), b'"club":"club-9"'
    lines[at] = lines[at].replace(old, new, 1)


def drop(lines, at):
    del lines[at]


def add(lines, at):
    lines.insert(at, lines[at + 1])


def swap(lines, at):
    lines[at], lines[at + 1] = lines[at + 1], lines[at]


def test_an_honest_league_passes_and_says_what_was_taken_on_trust(check):
    archive = honest()

    verdict = check(archive)

    assert (verdict.ok, verdict.games, verdict.reported) == (True, 2, 1)
    assert verdict.events == sum(map(len, archive.lines.values()))
    assert verdict.head == head_of(SLUG, archive.lines[SLUG])


def test_an_honest_game_passes_alone_with_its_score(check):
    archive = honest().alone(GAME)

    verdict = check(archive)

    assert verdict.ok
    assert list(verdict.score) == archive.events(GAME, "game_ended")[0]["outcome"]["score"]


@pytest.mark.parametrize("cover_up", ["none", "rehashed", "renumbered", "renumbered and rehashed"])
@pytest.mark.parametrize("tamper", [change, drop, add, swap])
@pytest.mark.parametrize("what", ["roll", "fact"])
@pytest.mark.parametrize("where", ["a game alone", "a league's game", "the league"])
def test_a_tampered_roll_or_fact_is_named(check, where, what, tamper, cover_up):
    archive = honest().alone(GAME) if where == "a game alone" else honest()
    stream = SLUG if where == "the league" else GAME
    if what == "roll":
        seq = archive.events(stream, "roll")[20]["seq"]
    else:
        seq = next(each["seq"] for each in archive.events(stream) if "club" in each)

    tamper(archive.lines[stream], seq - 1)
    if "renumbered" in cover_up:
        archive.renumber(stream)
    if "rehashed" in cover_up:
        archive.rehash()

    assert named(check(archive)) == (stream, seq)


@pytest.mark.parametrize("tamper", [change, drop])
def test_every_event_of_a_game_is_checked(check, tamper):
    for seq in range(1, len(honest().lines[GAME]) + 1):
        archive = honest().alone(GAME)
        tamper(archive.lines[GAME], seq - 1)
        archive.renumber(GAME)
        archive.rehash()

        assert named(check(archive)) == (GAME, seq)


def test_a_changed_roll_is_told_beside_the_true_one(check):
    archive = honest()
    roll = archive.events(GAME, "roll")[0]
    archive.alter(GAME, roll["seq"], value=0)

    assert f'"value" as 0 but the dice give {roll["value"]}' in check(archive).problem


def test_a_game_cannot_go_on_after_its_secret(check):
    archive = honest().alone(GAME)
    archive.lines[GAME].append(archive.lines[GAME][30])
    archive.renumber(GAME)
    archive.rehash()

    assert named(check(archive)) == (GAME, len(archive.lines[GAME]))


@pytest.mark.parametrize(
    ("stream", "kind"), [(GAME, "secret_revealed"), (SLUG, "step_secret_revealed")]
)
def test_another_secret_than_the_promised_one_is_named(check, stream, kind):
    archive = honest()
    seq = archive.events(stream, kind)[0]["seq"]
    archive.alter(stream, seq, secret="00" * 32)
    archive.rehash()

    assert named(check(archive)) == (stream, seq)


def test_a_side_that_is_not_the_one_the_league_had_is_named(check):
    archive = honest()
    archive.alter(GAME, 1, seats=archive.events(GAME)[0]["seats"][::-1])
    archive.rehash()

    assert named(check(archive)) == (GAME, 1)


def test_orders_that_are_not_the_sealed_ones_are_named(check):
    archive = honest()
    revealed = archive.events(SLUG, "orders_revealed")[0]
    archive.alter(SLUG, revealed["seq"], orders=revealed["orders"] + " ")
    archive.rehash()

    assert named(check(archive)) == (SLUG, revealed["seq"])


def test_a_league_that_holds_another_hash_for_a_game_is_named(check):
    archive = honest()
    seq = archive.events(SLUG, "game_finished")[0]["seq"]
    archive.alter(SLUG, seq, head="00" * 32)
    archive.headings[SLUG]["head"] = head_of(SLUG, archive.lines[SLUG])

    assert named(check(archive)) == (SLUG, seq)


def test_a_league_that_credits_goals_that_the_game_did_not_is_named(check):
    archive = honest()
    finished = archive.events(SLUG, "game_finished")[0]
    finished["outcome"]["lines"][1]["stats"]["goals"] = 9
    archive.alter(SLUG, finished["seq"], outcome=finished["outcome"])
    archive.rehash()

    assert named(check(archive)) == (SLUG, finished["seq"])


def test_a_missing_game_is_named_by_the_step_that_opened_it(check):
    archive = honest()
    del archive.headings[GAME]

    assert named(check(archive)) == (SLUG, archive.events(SLUG, "round_opened")[0]["seq"])


def test_a_game_that_the_league_never_opened_is_named(check):
    archive = honest()
    archive.headings["extra"] = archive.headings[GAME] | {"stream": "extra"}
    archive.lines["extra"] = archive.lines[GAME]

    assert named(check(archive)) == ("extra", 1)


@pytest.mark.parametrize("claim", [{"head": "00" * 32}, {"events": 1}, {"events": 10**6}])
def test_a_heading_must_tell_the_truth(check, claim):
    archive = honest()
    archive.headings[GAME] |= claim

    assert named(check(archive))[0] == GAME


def test_a_game_is_played_by_the_charts_that_it_names_and_no_others(check):
    archive, charts = honest().alone(GAME), honest().events(SLUG)[0]["charts"]
    archive.headings[GAME]["charts"] = charts
    assert check(archive).ok

    archive.headings[GAME]["charts"] = charts | {"injuries.csv": charts["injuries.csv"] + "\n"}
    assert named(check(archive)) == (GAME, 1)


@pytest.mark.parametrize(
    ("stream", "kind", "values"),
    [
        (SLUG, "points_deducted", {"reason": "Bribery"}),
        (REPORTED, "result_reported", {"outcome": {"score": [0, 2]}}),
    ],
)
def test_an_altered_input_with_new_hashes_is_caught_only_by_an_earlier_head(
    check, stream, kind, values
):
    archive = honest() if stream == SLUG else honest().alone(stream)
    earlier = archive.headings[stream]["head"]
    archive.alter(stream, archive.events(stream, kind)[0]["seq"], **values)
    assert not check(archive).ok

    archive.rehash()

    assert check(archive).ok
    assert "nowhere in this history" in check(archive, head=earlier).problem


def test_a_head_from_part_of_the_way_vouches_for_just_that_much(check):
    archive = honest()

    verdict = check(archive, head=head_of(SLUG, archive.lines[SLUG][:700]))

    assert (verdict.ok, verdict.pinned) == (True, f"{SLUG}#700")
