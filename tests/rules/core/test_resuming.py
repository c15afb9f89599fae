from collections import Counter, deque
from contextlib import suppress
from itertools import product

import pytest
from msgspec.structs import replace

from rules.core import real_dice
from rules.core.codec import Codec, encode
from rules.core.company import Answer, Company, Confirm, TakeBack, Throw
from rules.core.errors import Refused
from rules.core.game import GAME_EVENTS, Outcome
from rules.core.replay import Divergence
from rules.core.resuming import ResumingTable
from rules.core.table import Waiting
from rules.core.typed import TypedTable
from rules.core.waits import WAIT_EVENTS, DiceReplaced, abandoned
from tests.rules.core.penalty import KickTaken, known_dice, take_penalty

CODEC = Codec([KickTaken, *GAME_EVENTS, *WAIT_EVENTS])


def game(table):
    return Outcome(score=(take_penalty(table)[1], 0))


def lines(events):
    """The first event of a stream, its opening, is not the table's."""
    return [encode(seq, event) for seq, event in enumerate(events, start=2)]


def seeded(events, company=None):
    return ResumingTable(lines(events), CODEC, dice=known_dice(), company=company)


def typed(events, company=None):
    return TypedTable(lines(events), CODEC, company=company)


def played(table_for, *sittings, people=()):
    """Each sitting is the moves that one request brings."""
    events = []
    for moves in ([], *sittings):
        table = table_for(events, Company(people=people, moves=deque(moves)))
        with suppress(Waiting):
            table.play(game)
        events = table.events
    return events


def throws(*values):
    return [Throw(by="mo", text=str(value)) for value in values]


def kinds(events):
    return " ".join(event.type_name() for event in events)


def test_a_game_stops_at_a_persons_question_and_asks_it_only_once():
    events = played(seeded, [], people=["rovers"])

    assert kinds(events) == "roll roll choice_wanted"
    with pytest.raises(Waiting):
        seeded(events).play(game)


@pytest.mark.parametrize(
    ("place", "change", "problem"),
    [
        (2, {"options": ("left",)}, "Event 4: The log has choice_wanted that is not"),
        (3, {"by": ""}, "Event 5: No person gave this answer"),
        (3, {"missed": True}, "Event 5: No person gave this answer"),
    ],
)
def test_a_replay_checks_what_was_asked_and_who_may_stray_from_the_default(place, change, problem):
    events = played(seeded, [Answer(by="mo", answer="right")], people=["rovers"])
    assert seeded(events).play(game).score == (1, 0)

    events[place] = replace(events[place], **change)

    with pytest.raises(Divergence, match=problem):
        seeded(events).play(game)


def test_after_its_dice_are_replaced_a_game_rolls_the_new_ones_from_their_start():
    def two_kicks(table):
        return Outcome(score=(take_penalty(table)[1], take_penalty(table)[1]))

    shot, dive, question = played(seeded, people=["rovers"])
    restored = [
        replace(shot, value=6),
        dive,
        question,
        DiceReplaced(by="op", commitment=""),
        question,
    ]
    table = ResumingTable(
        lines(restored), CODEC, dice=known_dice(), keyed_after=5, company=Company()
    )

    table.play(two_kicks)

    assert [each.value for each in table.events if each.type_name() == "roll"] == [6, 2, 1, 2]


def test_what_stands_after_a_take_back_keeps_its_numbers_and_what_follows_gets_new_ones():
    events = played(typed, throws(3, 6), [TakeBack(by="mo")], throws(2), [Confirm(by="mo")])

    assert kinds(events) == (
        "roll_wanted roll roll choice kick_taken game_ended "
        "roll_taken_back roll_wanted roll choice kick_taken game_ended game_confirmed"
    )
    assert abandoned([None, *events]) == {4, 5, 6, 7}
    assert [(each.goals, each.because) for each in events if isinstance(each, KickTaken)] == [
        (0, (4,)),
        (1, (10,)),
    ]
    assert typed(events).play(game).score == (1, 0)


@pytest.mark.parametrize(
    ("place", "change", "problem"),
    [
        (4, {"goals": 1}, "Event 6: In kick_taken"),
        (6, {"roll": 5}, "Event 8: Event 5 cannot be taken back"),
        (1, {"value": 7}, "Event 3: It is not the shot roll of a d6"),
        (1, {"by": ""}, "Event 3: It does not say who typed it"),
    ],
)
def test_a_replay_checks_typed_rolls_and_the_stretch_that_was_abandoned(place, change, problem):
    events = played(typed, throws(3, 6), [TakeBack(by="mo")], throws(2), [Confirm(by="mo")])
    events[place] = replace(events[place], **change)

    with pytest.raises(Divergence, match=problem):
        typed(events).play(game)


def test_a_roll_that_was_taken_back_cannot_be_taken_back_again():
    with pytest.raises(Refused, match="The last one is event 3"):
        played(typed, throws(3, 6), [TakeBack(by="mo")], [TakeBack(by="mo", roll=4)])


@pytest.mark.parametrize("sides", [2, 7, 27, 37, 99, 101, 401, 1000])
def test_common_dice_give_each_number_of_an_odd_die_in_exactly_one_way(sides):
    numbers = Counter()
    for faces in product(*(range(1, die + 1) for die in real_dice.dice_for(sides))):
        with suppress(Refused):
            numbers[real_dice.read("/".join(map(str, faces)), sides)] += 1

    assert numbers == dict.fromkeys(range(1, sides + 1), 1)
