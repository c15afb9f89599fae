import json

import pytest

from rules.core.codec import encode
from rules.core.dice import KeyedDice
from rules.core.events import Roll
from rules.core.live import LiveTable
from rules.core.replay import Divergence, ReplayTable
from tests.rules.core.penalty import CODEC, KickTaken, known_dice, take_penalty

SHOT = {
    "type": "roll",
    "for": "shot",
    "sides": 6,
    "value": 1,
    "who": 9,
    "at_most": 4,
    "rule": "1.1",
}
DIVE = {"type": "roll", "for": "dive", "sides": 6, "value": 2, "who": 1, "above": 4}
CHOICE = {"type": "choice", "for": "corner", "club": "rovers", "answer": "right", "by": "member 1"}
KICK = {"type": "kick_taken", "rule": "1.2", "because": [2], "corner": "right", "goals": 1}


def log(*events):
    """Number the events afresh, as a careful forger would."""
    return [json.dumps({"seq": seq} | event).encode() for seq, event in enumerate(events, start=1)]


def divergence(lines, dice=None):
    with pytest.raises(Divergence) as found:
        take_penalty(ReplayTable(dice or known_dice(), lines, CODEC))
    return str(found.value)


def test_what_a_live_table_recorded_replays_to_the_same_events():
    live = LiveTable(known_dice(), last=5, answers=lambda question: "right")
    take_penalty(live)
    lines = (encode(seq, event) for seq, event in enumerate(live.events, start=6))
    replay = ReplayTable(known_dice(), lines, CODEC, last=5)

    assert take_penalty(replay) == ("right", 1)
    assert replay.events == live.events
    assert replay.finished


def test_spacing_and_the_order_of_fields_are_no_divergence():
    lines = log(SHOT, DIVE, CHOICE, dict(reversed(KICK.items())))

    assert take_penalty(ReplayTable(known_dice(), lines, CODEC)) == ("right", 1)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"value": 6}, '"value" as 6 but the dice give 1'),
        ({"value": True}, '"value" as true but the dice give 1'),
        ({"value": 1.0}, '"value" as 1.0 but the dice give 1'),
        ({"sides": 4}, '"sides" as 4 but the rules give 6'),
        ({"at_most": 5}, '"at_most" as 5 but the rules give 4'),
        ({"bonus": None}, '"bonus" as null but the rules give nothing'),
    ],
)
def test_a_changed_roll_is_named(change, problem):
    lines = log(SHOT | change, DIVE, CHOICE, KICK)

    assert divergence(lines) == f"Event 1: In the shot roll, the log has {problem}."


def test_a_changed_fact_is_named():
    assert divergence(log(SHOT, DIVE, CHOICE, KICK | {"goals": 0})) == (
        'Event 4: In kick_taken, the log has "goals" as 0 but the rules give 1.'
    )


def test_a_field_that_was_cut_out_is_named():
    uncaused = {name: value for name, value in KICK.items() if name != "because"}

    assert '"because" as nothing but the rules give [2]' in divergence(
        log(SHOT, DIVE, CHOICE, uncaused)
    )


@pytest.mark.parametrize(
    ("events", "seq", "problem"),
    [
        ([DIVE, CHOICE, KICK], 1, "has the dive roll where the rules give the shot roll"),
        ([DIVE, SHOT, CHOICE, KICK], 1, "has the dive roll where the rules give the shot roll"),
        ([SHOT, SHOT, DIVE, CHOICE], 2, "has the shot roll where the rules give the dive roll"),
        ([SHOT, KICK, DIVE, CHOICE], 2, "has kick_taken where the rules give the dive roll"),
        ([SHOT, DIVE, KICK, CHOICE], 3, "has kick_taken where the corner choice should be"),
        ([SHOT, DIVE, CHOICE, DIVE], 4, "has the dive roll where the rules give kick_taken"),
        ([SHOT, DIVE], 3, "ends where the corner choice should be"),
        ([SHOT, DIVE, CHOICE], 4, "ends where kick_taken should be"),
        ([], 1, "ends where roll should be"),
    ],
)
def test_a_dropped_added_or_swapped_event_is_named_though_renumbered(events, seq, problem):
    assert divergence(log(*events)) == f"Event {seq}: The log {problem}."


@pytest.mark.parametrize("seq", [1, 2, 3])
def test_a_gap_in_the_numbers_is_named(seq):
    lines = log(SHOT, DIVE, CHOICE, KICK)
    del lines[seq - 1]

    assert divergence(lines) == f"Event {seq}: The event in its place is numbered {seq + 1}."


def test_an_event_after_the_end_leaves_the_replay_unfinished():
    replay = ReplayTable(known_dice(), log(SHOT, DIVE, CHOICE, KICK, KICK), CODEC)

    take_penalty(replay)

    assert (replay.finished, replay.last) == (False, 4)


@pytest.mark.parametrize("change", [{"answer": "middle"}, {"club": "city"}, {"for": "taker"}])
def test_a_choice_must_be_a_legal_answer_from_the_club_that_was_asked(change):
    assert divergence(log(SHOT, DIVE, CHOICE | change, KICK)) == (
        "Event 3: It is no legal answer from rovers to corner."
    )


def test_a_log_does_not_replay_under_another_key():
    found = divergence(log(SHOT, DIVE, CHOICE, KICK), KeyedDice(bytes(32)))

    assert "but the dice give" in found


@pytest.mark.parametrize("seq", [1, 3])
@pytest.mark.parametrize(
    "line", [b"", b"[]", b'{"seq":', b'{"type":"\xff"}', b'{"a":' * 100_000], ids=len
)
def test_a_line_that_cannot_be_read_is_named(seq, line):
    lines = log(SHOT, DIVE, CHOICE, KICK)
    lines[seq - 1] = line

    assert divergence(lines).startswith(f"Event {seq}: It cannot be read")


def test_a_long_value_is_cut_short_in_the_message():
    found = divergence(log(SHOT, DIVE, CHOICE, KICK | {"corner": "x" * 5000}))

    assert found.endswith('xxx... but the rules give "right".')
    assert len(found) < 250


def test_an_event_can_be_taken_as_given_if_it_is_of_the_kind_expected():
    replay = ReplayTable(known_dice(), log(KICK, KICK), CODEC)

    assert replay.read(KickTaken, "a kick").goals == 1
    with pytest.raises(Divergence, match="Event 2: The log has kick_taken where a roll should be"):
        replay.read(Roll, "a roll")
