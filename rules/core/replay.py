"""The replay table: runs the rules beside a log and stops where the two part."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

import msgspec

from rules.core.codec import Codec, Unreadable, encode
from rules.core.dice import Dice
from rules.core.events import Choice, Event, Json
from rules.core.live import LoggedTable
from rules.core.prose import worded_like
from rules.core.table import Question

E = TypeVar("E", bound=Event)

_LONGEST_VALUE_SHOWN = 120


class Divergence(Exception):
    """Event `seq` of a log is not what the rules and the dice give."""

    def __init__(self, seq: int, problem: str) -> None:
        super().__init__(seq, problem)
        self.seq = seq
        self.problem = problem

    def __str__(self) -> str:
        return f"Event {self.seq}: {self.problem}"


class ReplayTable(LoggedTable):
    """Checks each roll against the dice and each fact against the log, or raises `Divergence`."""

    def __init__(self, dice: Dice, lines: Iterable[bytes], codec: Codec, *, last: int = 0) -> None:
        super().__init__(dice, last=last)
        self._codec = codec
        self._lines = iter(lines)
        self._upcoming = next(self._lines, None)
        self.reworded = 0
        """How many facts had other prose than the rules now give them."""

    @property
    def finished(self) -> bool:
        return self._upcoming is None

    def read(self, kind: type[E], expected: str) -> E:
        """Take the next event as given. It must be a `kind`, which `expected` puts in words."""
        line = self._line(expected)
        try:
            event = self._codec.decode(line)
        except Unreadable as error:
            raise Divergence(self.last + 1, f"It cannot be read: {error}.") from error
        self._check_number(line)
        if not isinstance(event, kind):
            problem = f"The log has {event.type_name()} where {expected} should be."
            raise Divergence(self.last + 1, problem)
        self._accept(event)
        return event

    def choose(self, question: Question) -> str:
        return self._check_choice(question, self.read(Choice, f"the {question.purpose} choice"))

    def _check_choice(self, question: Question, choice: Choice) -> str:
        asked = (choice.purpose, choice.club) == (question.purpose, question.club)
        if not asked or choice.answer not in question.options:
            problem = f"It is no legal answer from {question.club} to {question.purpose}."
            raise Divergence(self.last, problem)
        if (choice.missed or not choice.by) and choice.answer != question.default:
            problem = (
                f'No person gave this answer, so it must be the default, "{question.default}".'
            )
            raise Divergence(self.last, problem)
        return choice.answer

    def note(self, fact: Event) -> int:
        seq = self.last + 1
        line, expected = self._line(fact.type_name()), encode(seq, fact)
        if line != expected:
            self._check_values(seq, line, fact)
        return self._accept(fact)

    def _check_values(self, seq: int, line: bytes, fact: Event) -> None:
        """The same values may be spelled another way, and a release may reword a fact's prose."""
        logged = _values(line, seq)
        if _difference(logged, _values(encode(seq, fact), seq)):
            with suppress(Unreadable):
                fact = worded_like(fact, self._codec.decode(line))
            if problem := _difference(logged, _values(encode(seq, fact), seq)):
                raise Divergence(seq, problem)
            self.reworded += 1

    def _line(self, expected: str) -> bytes:
        if self._upcoming is None:
            raise Divergence(self.last + 1, f"The log ends where {expected} should be.")
        return self._upcoming

    def _check_number(self, line: bytes) -> None:
        seq = self.last + 1
        if not line.startswith(b'{"seq":%d,' % seq):
            problem = _difference({"seq": _values(line, seq).get("seq")}, {"seq": seq})
            if problem:
                raise Divergence(seq, problem)

    def _accept(self, event: Event) -> int:
        self._upcoming = next(self._lines, None)
        return super().note(event)


def _values(line: bytes, seq: int) -> Json:
    try:
        return msgspec.json.decode(line, type=Json)
    except (ValueError, RecursionError) as error:
        raise Divergence(seq, f"It cannot be read: {error}.") from error


def _difference(logged: Json, expected: Json) -> str | None:
    if _spelled(logged) == _spelled(expected):
        return None
    if _spelled(logged.get("seq")) != _spelled(expected["seq"]):
        return f"The event in its place is numbered {_shown(logged, 'seq')}."
    if _title(logged) != _title(expected):
        return f"The log has {_title(logged)} where the rules give {_title(expected)}."
    name = next(
        name
        for name in [*expected, *logged]
        if (name in logged, _spelled(logged.get(name)))
        != (name in expected, _spelled(expected.get(name)))
    )
    source = "dice" if (expected["type"], name) == ("roll", "value") else "rules"
    return (
        f'In {_title(expected)}, the log has "{name}" as {_shown(logged, name)} '
        f"but the {source} give {_shown(expected, name)}."
    )


def _title(values: Json) -> str:
    return (
        f"the {values.get('for')} roll" if values.get("type") == "roll" else str(values.get("type"))
    )


def _spelled(value: object) -> str:
    """Spell a value one way only. Python's own `==` would take `true` and `1.0` for `1`."""
    return msgspec.json.encode(value, order="sorted").decode()


def _shown(values: Json, name: str) -> str:
    text = _spelled(values[name]) if name in values else "nothing"
    return text if len(text) <= _LONGEST_VALUE_SHOWN else text[:_LONGEST_VALUE_SHOWN] + "..."
