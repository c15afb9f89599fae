"""The table of a game that may wait: it replays the stored lines, and then goes on live."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, replace

from rules.core.codec import Codec, Unreadable
from rules.core.company import Answer, Company
from rules.core.dice import Dice
from rules.core.events import Choice, ClubId, Event, Roll
from rules.core.game import GameEnded, Outcome
from rules.core.replay import Divergence, ReplayTable
from rules.core.rulebook import Game
from rules.core.table import Question, Waiting, check_legal
from rules.core.waits import Asked, DiceReplaced

E = TypeVar("E", bound=Event)


class ResumingTable(ReplayTable):
    """Takes the lines after a game's first. Raises `Waiting` where the game must stop.

    With no `company` it only checks, and the lines may end early only where the game waits.
    Rolls are checked against `dice` after event `keyed_after`. With no dice, none is.
    """

    def __init__(
        self,
        lines: Sequence[bytes],
        codec: Codec,
        *,
        dice: Dice | None = None,
        keyed_after: int = 0,
        company: Company | None = None,
    ) -> None:
        super().__init__(
            dice if dice and not keyed_after else _AsLogged(self), lines, codec, last=1
        )
        self._keyed_dice, self._keyed_after = dice, keyed_after
        self._company = company

    def play(self, game: Game) -> Outcome:
        outcome = game(self)
        self.note(GameEnded(outcome=outcome))
        return outcome

    def choose(self, question: Question) -> str:
        choice = self._wait_for(
            Choice,
            f"the {question.purpose} choice",
            wait=Asked(**asdict(question)),
            move=lambda company: _choice(question, company),
        )
        return self._check_choice(question, choice)

    def note(self, fact: Event) -> int:
        if self._upcoming is None and self._company is not None:
            self.events.append(fact)
            self.last += 1
            return self.last
        return super().note(fact)

    def upcoming(self) -> Event | None:
        """Return the next event without taking it, if it can be read."""
        try:
            return self._codec.decode(self._upcoming or b"")
        except Unreadable:
            return None

    def _wait_for(
        self, kind: type[E], expected: str, wait: Event | None, move: Callable[[Company], E | None]
    ) -> E:
        """Take a person's move from the log or the company. If there is none, write `wait`."""
        waits = wait is None
        while True:
            event = self._next(expected, None if waits else wait, move)
            if isinstance(event, kind):
                return event
            if not waits and _is_same_wait(event, wait):
                waits = True
            elif waits and isinstance(event, DiceReplaced) and self.last <= self._keyed_after:
                waits = False
                if self._keyed_dice and self.last == self._keyed_after:
                    self.dice = self._keyed_dice
            else:
                raise self._interrupted(event, expected)

    def _next(
        self, expected: str, wait: Event | None, move: Callable[[Company], Event | None]
    ) -> Event:
        company = self._company
        if not self.finished or (company is None and wait):
            return self.read(Event, expected)
        event = company and (self._unprompted(company) or move(company))
        if company and not event and isinstance(wait, Asked):
            event = replace(wait, deadline=company.deadline(wait.question, self._missed(wait.club)))
        if not (event := event or wait):
            raise Waiting
        self._accept(event)
        return event

    def _missed(self, club: ClubId) -> int:
        latest = (e for e in reversed(self.events) if isinstance(e, Choice) and e.club == club)
        return sum(1 for _ in takewhile(lambda choice: choice.missed, latest))

    def _unprompted(self, company: Company) -> Event | None:
        """Return a move that the company may make wherever the game waits."""
        return None

    def _interrupted(self, event: Event, expected: str) -> Exception:
        """Return what to raise for an event that is neither the wait nor the move."""
        return Divergence(self.last, f"The log has {event.type_name()} that is not {expected}.")


class _AsLogged:
    """Dice that show what the log says they did, as long as the die has such a face."""

    def __init__(self, table: ResumingTable) -> None:
        self._table = table

    def roll(self, sides: int, /) -> int:
        logged = self._table.upcoming()
        return logged.value if isinstance(logged, Roll) and 1 <= logged.value <= sides else 1


def _choice(question: Question, company: Company) -> Choice | None:
    choice = Choice(purpose=question.purpose, club=question.club, answer=question.default)
    if move := company.next_move(Answer):
        answer = question.default if move.answer is None else move.answer
        check_legal(question, answer)
        return replace(choice, answer=answer, by=move.by, missed=move.missed)
    if question.club not in company.people:
        return choice
    return replace(choice, by=company.stand_in) if company.stand_in else None


def _is_same_wait(logged: Event, wait: Event | None) -> bool:
    """The rules have no say in a deadline. What is `shown` compares only as JSON."""
    if isinstance(logged, Asked):
        logged = replace(logged, deadline=None)
    return msgspec.json.encode(logged, order="sorted") == msgspec.json.encode(wait, order="sorted")
