"""The table: where a rule gets its rolls and decisions, and says what happened."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, Self, TypeAlias, TypeVar

from msgspec import Struct

from rules.core.errors import Refused
from rules.core.events import ClubId, Event, Fact, Json, Who

T = TypeVar("T")


class Question(Struct, frozen=True, kw_only=True):
    """A decision that only a club's manager can make."""

    purpose: str
    club: ClubId
    options: tuple[str, ...]
    default: str
    """What the sport's own bot would answer."""
    shown: Json = {}
    """What the club may see as it decides, such as its own hand."""
    hours: int | None = None
    """The time allowed, if it is not the league's `answer_hours`."""

    @classmethod
    def held_by(cls, event: Event) -> Self:
        """Return the question whose fields an event has copied."""
        return cls(**{name: getattr(event, name) for name in cls.__struct_fields__})


class Wording(Struct, frozen=True):
    """A question as it is put to a person."""

    text: str
    labels: dict[str, str] = {}
    """What each option means. One that is left out speaks for itself."""


def check_legal(question: Question, answer: str) -> None:
    if answer not in question.options:
        options = ", ".join(question.options)
        raise Refused("illegal_answer", f'"{answer}" is not one of: {options}.')


Answers: TypeAlias = Callable[[Question], str | None]
"""Gives the answer to a question, or None if it has not come yet."""


class Waiting(Exception):
    """The game has stopped at a question, or for some other move of a person's."""

    def __init__(self, question: Question | None = None) -> None:
        super().__init__(question)
        self.question = question


class Table(Protocol):
    """The same rule runs on a live, replay, scratch or scripted table, and cannot tell which."""

    @property
    def last(self) -> int:
        """The sequence number of the latest event, for a later fact's `because`."""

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
        """Roll one die. `at_most` or `above` records the number needed, for auditors."""

    def choose(self, question: Question) -> str:
        """Return one of the question's options, or raise `Waiting`."""

    def note(self, fact: Fact) -> int:
        """Record a fact and return its sequence number."""


def by_default(question: Question) -> str:
    """Answer as the bot would."""
    return question.default


def shuffle(table: Table, items: Iterable[T], purpose: str, *, rule: str = "") -> list[T]:
    """Draw every item from a hat. Each roll counts along those left, in the order given."""
    hat = list(items)
    return [
        hat.pop(table.roll(purpose, sides=left, rule=rule) - 1) for left in range(len(hat), 0, -1)
    ]


def pick(
    table: Table, weights: Sequence[int], purpose: str, *, who: Who = None, rule: str = ""
) -> int:
    """Return the index at which the running total of `weights` reaches one roll."""
    remaining = table.roll(purpose, sides=sum(weights), who=who, rule=rule)
    index = 0
    while remaining > weights[index]:
        remaining -= weights[index]
        index += 1
    return index
