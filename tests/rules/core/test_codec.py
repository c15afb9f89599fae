from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.codec import Codec, Unreadable, chain, chain_start, digest, encode, encode_all
from rules.core.events import Roll
from rules.core.game import GAME_EVENTS, GameEnded, Incident, Outcome, StatLine
from tests.rules.core.penalty import CODEC, KickTaken


def test_a_roll_is_stored_with_its_number_type_purpose_die_and_value_first():
    roll = Roll(rule="12.2", at_most=5, who=7, value=37, sides=100, purpose="booking")

    assert encode(2, roll) == (
        b'{"seq":2,"type":"roll","for":"booking","sides":100,"value":37,'
        b'"who":7,"at_most":5,"rule":"12.2"}'
    )


def test_a_roll_leaves_out_its_defaults_but_never_its_purpose_die_or_value():
    assert encode(1, Roll(purpose="", sides=1, value=1)) == (
        b'{"seq":1,"type":"roll","for":"","sides":1,"value":1}'
    )


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(), st.integers(-(2**63), 2**63))
def test_any_event_is_one_line_and_reads_back_as_it_was(text, number):
    event = KickTaken(corner=f"{text}\r\n", goals=number, rule=text)

    line = encode(1, event)

    assert line.splitlines() == [line]
    assert CODEC.decode(line) == event


def test_nested_records_read_back_as_they_were():
    ended = GameEnded(
        outcome=Outcome(
            score=(1, 0),
            lines=(StatLine(club="rovers", player=-1, stats={"goals": 1}),),
            incidents=(Incident(kind="booking", club="city", seq=4),),
        )
    )

    assert Codec(GAME_EVENTS).decode(encode(9, ended)) == ended


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"seq":1,"type":"own_goal"}', "own_goal"),
        (b'{"seq":1}', "type"),
        (b'{"seq":1,"type":"roll","for":"shot","sides":6}', "value"),
        (b'{"seq":1,"type":"roll","for":"shot","sides":6,"value":1.5}', "value"),
        (b'{"seq":1,"type":"roll","for":"\xff","sides":6,"value":1}', "(?i)utf-8"),
        (b'{"seq":1,"type":"roll"', "truncated"),
    ],
)
def test_a_line_that_is_no_known_event_is_unreadable(line, cause):
    with pytest.raises(Unreadable, match=cause):
        CODEC.decode(line)


def test_the_chain_starts_from_the_streams_id_and_hashes_each_line_after_the_raw_head():
    start = sha256(b"cup.1.1").digest()
    head = sha256(sha256(start + b"one").digest() + b"two").digest()

    assert chain(chain_start("cup.1.1"), []) == start
    assert chain(chain_start("cup.1.1"), [b"one", b"two"]) == head


def test_a_digest_puts_each_part_after_its_length_in_eight_bytes():
    assert digest(b"ab", b"") == sha256(b"\0\0\0\0\0\0\0\x02ab" + bytes(8)).digest()


@pytest.mark.parametrize("purposes", [[], ["a"], ["a\n{b", "\n", "c"]])
def test_events_that_are_encoded_together_get_the_lines_that_each_would_alone(purposes):
    rolls = [Roll(purpose=each, sides=6, value=1) for each in purposes]

    assert encode_all(7, rolls) == [encode(seq, roll) for seq, roll in enumerate(rolls, start=7)]
