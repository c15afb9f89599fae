import pytest

from rules.core.errors import Refused
from rules.core.events import Choice, Roll
from rules.core.live import LiveTable, ScratchTable
from rules.core.table import Waiting
from tests.rules.core.penalty import CORNER, KickTaken, known_dice, take_penalty


def test_a_live_table_records_every_roll_choice_and_fact_in_order():
    table = LiveTable(known_dice())

    take_penalty(table)

    assert table.events == [
        Roll(purpose="shot", sides=6, value=1, who=9, at_most=4, rule="1.1"),
        Roll(purpose="dive", sides=6, value=2, who=1, above=4),
        Choice(purpose="corner", club="rovers", answer="left"),
        KickTaken(corner="left", goals=1, rule="1.2", because=(2,)),
    ]


def test_numbering_goes_on_from_the_streams_last_event():
    table = LiveTable(known_dice(), last=10)

    take_penalty(table)

    assert table.events[-1].because == (12,)
    assert table.note(KickTaken(corner="left", goals=0, rule="1.2")) == 15


def test_a_managers_answer_overrides_the_bots():
    table = LiveTable(known_dice(), answers=lambda question: "right")

    assert take_penalty(table) == ("right", 1)
    assert table.events[2].answer == "right"


def test_a_game_waits_at_an_unanswered_question_and_keeps_what_came_before():
    table = LiveTable(known_dice(), answers=lambda question: None)

    with pytest.raises(Waiting) as stop:
        take_penalty(table)

    assert stop.value.question == CORNER
    assert [event.purpose for event in table.events] == ["shot", "dive"]


def test_an_answer_that_is_not_an_option_is_refused_and_not_recorded():
    table = LiveTable(known_dice(), answers=lambda question: "middle")

    with pytest.raises(Refused, match='"middle" is not one of: left, right') as refusal:
        table.choose(CORNER)

    assert refusal.value.code == "illegal_answer"
    assert table.events == []


def test_a_scratch_table_plays_the_same_games_as_a_live_one_run_by_the_bot():
    scratch, live = ScratchTable(known_dice()), LiveTable(known_dice())

    for goals in (1, 1, 0):
        assert take_penalty(scratch) == take_penalty(live) == ("left", goals)
    assert scratch.last == 0
