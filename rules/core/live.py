"""The tables that play: live, which records everything, and the scratch ones, which do not."""

from abc import ABC, abstractmethod

from rules.core.dice import Dice, quick_words
from rules.core.events import Choice, Event, Fact, Roll, Who
from rules.core.table import Answers, Question, Waiting, by_default, check_legal


class LoggedTable(ABC):
    """A table on which every roll, choice and fact is an event with a sequence number."""

    def __init__(self, dice: Dice, *, last: int) -> None:
        self.dice = dice
        self.last = last
        self.events: list[Event] = []

    def roll(
        self,
        purpose: str,
        *,
        sides: int,
        who: Who = None,
        at_most: int | None = None,
        above: int | None = None,
        rule: str = "",
    ) -> int:
        value = self.dice.roll(sides)
        self.note(Roll(purpose, sides, value, who, at_most, above, rule))
        return value

    @abstractmethod
    def choose(self, question: Question) -> str: ...

    def note(self, fact: Event) -> int:
        self.events.append(fact)
        self.last += 1
        return self.last


class LiveTable(LoggedTable):
    """Plays for real. `events` is what it has recorded, after the `last` that the stream had."""

    def __init__(self, dice: Dice, *, last: int = 0, answers: Answers = by_default) -> None:
        super().__init__(dice, last=last)
        self._answers = answers

    def choose(self, question: Question) -> str:
        answer = self._answers(question)
        if answer is None:
            raise Waiting(question)
        check_legal(question, answer)
        by = "" if answer == question.default else "manager"
        self.note(Choice(purpose=question.purpose, club=question.club, answer=answer, by=by))
        return answer


class ScratchTable:
    """Plays for statistics. The bot makes every decision and nothing is kept."""

    last = 0

    def __init__(self, dice: Dice) -> None:
        self._roll = dice.roll

    def roll(
        self,
        purpose: str,
        *,
        sides: int,
        who: Who = None,
        at_most: int | None = None,
        above: int | None = None,
        rule: str = "",
    ) -> int:
        return self._roll(sides)

    def choose(self, question: Question) -> str:
        return question.default

    def note(self, fact: Fact) -> int:
        return 0


class QuickTable(ScratchTable):
    """A scratch table with quicker dice of its own, for games that no recorded one must match.

    A key gives the same rolls on any machine. No face's chance is out by as much as 1 in 2**64.
    """

    def __init__(self, key: bytes) -> None:
        self._words = quick_words(key)

    def roll(
        self,
        purpose: str,
        sides: int,
        who: Who = None,
        at_most: int | None = None,
        above: int | None = None,
        rule: str = "",
    ) -> int:
        return next(self._words) % sides + 1


class ResultTable(QuickTable):
    """A quick table for a game of which only the result is wanted.

    A sport may save itself the commentary and the outcome's `lines`, but it rolls just the same.
    """
