import hmac
from hashlib import sha256
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.dice import KeyedDice, commitment, dice_key, seeded_secret

KEY = bytes(range(32))


def words(key):
    for number in count():
        block = sha256(key + number.to_bytes(8, "big")).digest()
        yield from (int.from_bytes(block[at : at + 4], "big") for at in range(0, 32, 4))


def by_definition(key, dice):
    stream = words(key)
    return [next(w % n + 1 for w in stream if w < 2**32 - 2**32 % n) for n in dice]


def rolled(key, dice):
    return list(map(KeyedDice(key).roll, dice))


def test_the_published_key_gives_the_published_d6_rolls():
    assert rolled(KEY, [6] * 12) == [1, 2, 4, 2, 6, 4, 2, 1, 5, 1, 1, 5]


def test_words_that_would_favour_low_faces_are_skipped():
    first_words = list(islice(words(KEY), 40))
    kept = [word + 1 for word in first_words if word <= 2**31]

    assert 0 < len(kept) < len(first_words)
    assert rolled(KEY, [2**31 + 1] * len(kept)) == kept


def test_the_first_word_past_the_last_whole_multiple_is_skipped():
    """A die of more than 2**31 sides fits once, so its limit is its own size."""
    first = next(words(KEY))

    assert first > 2**31
    assert rolled(KEY, [first + 1]) == [first + 1]
    assert rolled(KEY, [first]) == [next(word + 1 for word in words(KEY) if word < first)]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.binary(min_size=32, max_size=32),
    st.lists(st.sampled_from([1, 2, 6, 100, 2500, 3 * 2**30, 2**32]), min_size=20, max_size=40),
)
def test_any_run_of_dice_follows_the_definition(key, dice):
    assert rolled(key, dice) == by_definition(key, dice)


@pytest.mark.parametrize("sides", [0, -6, 2**32 + 1])
def test_there_is_no_die_without_faces_or_larger_than_a_word(sides):
    with pytest.raises(ValueError, match=f"no die of {sides} sides"):
        KeyedDice(KEY).roll(sides)


@pytest.mark.parametrize("length", [0, 31, 33])
def test_a_key_has_32_bytes(length):
    with pytest.raises(ValueError, match=f"32 bytes, not {length}"):
        KeyedDice(bytes(length))


def test_a_commitment_is_the_secrets_sha256():
    """The first example of FIPS 180."""
    assert commitment(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_seeded_secret_is_the_hmac_of_the_subject_under_the_seed():
    """The second test case of RFC 4231, and then text beyond ASCII."""
    secret = seeded_secret("Jefe", "what do ya want for nothing?")

    assert secret.hex() == "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
    assert seeded_secret("é", "cup.1.1") == hmac.new(b"\xc3\xa9", b"cup.1.1", sha256).digest()


def test_a_dice_key_hashes_a_versioned_list_with_each_parts_length_in_bytes():
    listed = (
        b"\0\0\0\0\0\0\0\x0ecommish-dice-1"
        + (b"\0\0\0\0\0\0\0\x20" + KEY)
        + b"\0\0\0\0\0\0\0\x07cup.1.1"
        + b"\0\0\0\0\0\0\0\x02\xc3\xa9"
        + b"\0\0\0\0\0\0\0\0"
    )

    assert dice_key(KEY, "cup.1.1", ["é", None]) == sha256(listed).digest()


def test_moving_text_between_the_sides_orders_changes_the_key():
    splits = [("ab", None), ("a", "b"), (None, "ab"), ("ab",)]

    assert len({dice_key(KEY, "cup.1.1", orders) for orders in splits}) == len(splits)
