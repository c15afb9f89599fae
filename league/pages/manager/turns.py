"""Answering a question, taking a turn in a game, and typing in its dice."""

from typing import Any

from league.commands.answering import Answered, answer_question, take_back, type_rolls
from league.pages.manager.base import DeskPage
from league.queries.games import game_title
from league.queries.questions import QuestionView, questions
from league.queries.turns import story_so_far
from rules.core.errors import NotFound, Refused
from rules.core.events import reference

_MOST_ROLLS = 200
_MOST_FACES = 20
"""A die with more has no button for each face."""
_LATEST = 25


class _Answering(DeskPage):
    def answer(self) -> Answered:
        answer = self.posted("answer")
        if not answer and "default" not in self.request.POST:
            raise Refused("no_answer", "Choose an answer.")
        chosen = None if "default" in self.request.POST else answer
        return answer_question(self.viewer, self.posted("question"), chosen)


class LeagueQuestion(_Answering):
    """One that is asked outside any game."""

    template = "manager/question.html"

    def values(self) -> dict[str, Any]:
        wanted = reference(self.viewer.league, self.kwargs["number"])
        question = next((each for each in questions(self.viewer) if each.id == wanted), None)
        if question is None or question.club is None:
            raise NotFound("no_such_question", "That question has been answered, or has lapsed.")
        self.viewer.as_manager(question.club)
        return {"question": question}

    def press(self) -> str:
        done = self.answer()
        self.say("The answer is in.")
        return self.with_receipt(self.desk, done.receipt)


class Turn(_Answering):
    """Whatever a game waits for, at an address that stays the same."""

    template = "manager/turn/{sport}.html"

    def values(self) -> dict[str, Any]:
        game = self.kwargs["game"]
        story = story_so_far(self.viewer, game)
        question = next(iter(questions(self.viewer, game=game)), None)
        return {
            "game": game_title(self.viewer, game),
            "question": question,
            "story": story,
            "latest": story.happenings[::-1][:_LATEST],
            "faces": _faces(question),
        }

    def press(self) -> str:
        return self.with_receipt(self.request.path, self._move().receipt)

    def _move(self) -> Answered:
        question, posted = self.posted("question"), self.request.POST
        if "undo" in posted:
            roll = self.posted_number("undo") if self.posted("undo") else None
            return take_back(self.viewer, question, roll)
        if "rolls" not in posted:
            return self.answer()
        rolls = self.posted("rolls").replace(",", " ").split()
        if not 0 < len(rolls) <= _MOST_ROLLS:
            raise Refused("no_roll", f"Type what you rolled: from 1 to {_MOST_ROLLS} rolls.")
        return type_rolls(self.viewer, question, rolls)


def _faces(question: QuestionView | None) -> range:
    sides = question.roll.sides if question and question.roll else 0
    return range(1, sides + 1) if sides <= _MOST_FACES else range(0)
