from datetime import datetime

import pytest
from msgspec.structs import replace

from games.rulebooks import revisions, rulebook
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.timetable import move_deadline
from league.projections.snapshots import load_league
from rules.core.table import Question
from rules.season.facts import LeagueCountersSet
from rules.season.questions import ask
from tests.league.access.cast import refusal
from tests.league.deadlines.clocks import HOUR, MONDAY, deadline, events
from tests.league.waiting.tables import answer
from tests.league.world import Api, found

SHIRTS = ("red", "blue", "green")


class Shirts(type(rulebook("football"))):
    """After the first week each club picks a colour that no other has. Only Rovers' blocks."""

    def end_week(self, office):
        if office.league.season.week == 1:
            for club in ("rovers", "united"):
                question = Question(
                    purpose="shirt", club=club, options=SHIRTS, default="red", hours=3
                )
                ask(office, question, subject={"mark": len(club)}, blocks=club == "rovers")

    def restate(self, league, asked):
        free = tuple(shirt for shirt in SHIRTS if shirt not in league.counters)
        return replace(asked.question, options=free, default=free[0])

    def act_on_answer(self, office, asked, answer):
        office.note(LeagueCountersSet(values={answer: asked.subject["mark"]}))


@pytest.fixture
def boss(monkeypatch):
    sport = Shirts()
    monkeypatch.setitem(revisions("football"), sport.revision, sport)
    return found(divisions=[("Rovers", "United")])


def managers(boss, *clubs):
    return [Api.with_role(boss, "manager", club) for club in clubs]


def own(api):
    (question,) = api.results("questions/?mine")
    return question


def taken():
    return [name for name in load_league("harbour").league.counters if name in SHIRTS]


def test_clubs_without_managers_take_the_default_at_once(boss):
    advance(boss, weeks=1)

    assert taken() == ["red", "blue"]
    assert rebuild(boss, check=True).ok


def test_a_question_blocks_the_calendar_and_its_options_are_those_of_the_moment(boss):
    rovers, united = managers(boss, "rovers", "united")

    stopped = advance(boss, weeks=2)
    answer(united, own(united), answer="red")

    assert (stopped.week, stopped.waiting_for) == (2, "questions")
    assert (own(rovers)["options"], own(rovers)["default"]) == (["blue", "green"], "blue")
    late = {"question": own(rovers)["id"], "answer": "red"}
    assert refusal(rovers, "POST", "answers/", late) == (400, "illegal_answer")
    answer(rovers, own(rovers), answer="green")
    assert taken() == ["red", "green"]
    assert rebuild(boss, check=True).ok


def test_orders_stay_open_until_the_default_is_taken_and_the_turn_is_then_played(boss, server):
    (rovers,) = managers(boss, "rovers")
    advance(boss, weeks=1)
    move_deadline(boss, (MONDAY + HOUR).isoformat(), "Early.")
    assert datetime.fromisoformat(own(rovers)["deadline"]) == MONDAY + 3 * HOUR

    server.run_until(MONDAY + HOUR)
    assert deadline(rovers) == MONDAY + 3 * HOUR
    swept = server.run_until(MONDAY + 3 * HOUR)

    assert (swept.answered, swept.locked) == (["harbour"], ["harbour"])
    assert [each["missed"] for each in events(rovers, "question_answered")] == [False, True]


def test_a_question_that_does_not_block_lapses_with_the_season(boss):
    (united,) = managers(boss, "united")

    assert advance(boss, seasons=1).waiting_for is None

    assert [each["club"] for each in events(united, "question_lapsed")] == ["united"]
    assert united.results("questions/") == []
