"""The table of a game whose rolls are typed in, and may be taken back."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import asdict

from rules.core import real_dice
from rules.core.codec import Codec
from rules.core.company import Company, Confirm, TakeBack, Throw
from rules.core.dice import Dice
from rules.core.errors import Conflict
from rules.core.events import Choice, Event, Roll, Who
from rules.core.game import Outcome
from rules.core.replay import Divergence
from rules.core.resuming import ResumingTable
from rules.core.rulebook import Game
from rules.core.table import Question
from rules.core.waits import SERVER, GameConfirmed, RollWanted, TakenBack

MOST_TAKEN_BACK = 200
"""Each one makes a replay start the game again."""


class _Rewound(Exception):
    """The game must be played again from its start, as far as the roll that was taken back."""


class TypedTable(ResumingTable):
    """Takes each roll on trust. `spare` makes those that the company leaves to the server.

    After a take-back the rules run again over the events that stand, which keep their numbers.
    """

    def __init__(
        self,
        lines: Sequence[bytes],
        codec: Codec,
        *,
        company: Company | None = None,
        spare: Dice | None = None,
    ) -> None:
        super().__init__(lines, codec, company=company)
        self._spare = spare
        self._standing: list[tuple[int, Event]] = []
        self._again: deque[tuple[int, Event]] = deque()
        self._taken_back = 0
        self._left_to_server: set[str | None] = set()
        """Purposes. None stands for all of them."""

    def play(self, game: Game) -> Outcome:
        while True:
            with suppress(_Rewound):
                outcome = super().play(game)
                self._wait_for(GameConfirmed, "the game's confirmation", None, _confirmation)
                return outcome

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
        if isinstance(kept := self._pass_again(), Roll):
            return kept.value
        wanted = RollWanted(
            purpose=purpose, sides=sides, who=who, at_most=at_most, above=above, rule=rule
        )
        # The numbers go on from the end of the stream, past whatever was abandoned.
        self.last = len(self.events) + 1
        roll = self._wait_for(
            Roll, f"the {purpose} roll", wanted, lambda company: self._throw(wanted, company)
        )
        if roll != _rolled(wanted, roll.value, roll.by) or not 1 <= roll.value <= sides:
            raise Divergence(self.last, f"It is not the {purpose} roll of a d{sides} that is due.")
        if not roll.by:
            raise Divergence(self.last, "It does not say who typed it.")
        self._standing.append((self.last, roll))
        return roll.value

    def choose(self, question: Question) -> str:
        if isinstance(kept := self._pass_again(), Choice):
            return kept.answer
        answer = super().choose(question)
        self._standing.append((self.last, self.events[-1]))
        return answer

    def note(self, fact: Event) -> int:
        if not self._pass_again():
            self._standing.append((super().note(fact), fact))
        return self.last

    def _pass_again(self) -> Event | None:
        if not self._again:
            return None
        self.last, event = self._again.popleft()
        return event

    def _throw(self, wanted: RollWanted, company: Company) -> Roll | None:
        left = self._left_to_server
        if wanted.sides == 1:
            return _rolled(wanted, 1, SERVER)
        left &= {None, wanted.purpose}
        if not (left or company.stand_in):
            if not (throw := company.next_move(Throw)):
                return None
            word = throw.text.strip().lower()
            if word not in real_dice.WORDS:
                return _rolled(wanted, real_dice.read(word, wanted.sides), throw.by)
            if word != real_dice.AUTO:
                left.add(wanted.purpose if word == real_dice.AUTO_RUN else None)
        assert self._spare, "a game that goes on has spare dice"
        return _rolled(wanted, self._spare.roll(wanted.sides), SERVER)

    def _unprompted(self, company: Company) -> Event | None:
        if not (move := company.next_move(TakeBack)):
            return None
        typed = self._typed()
        if not typed:
            raise Conflict("nothing_typed", "No roll has been typed that could be taken back.")
        if move.roll is not None and move.roll not in typed:
            problem = f"Event {move.roll} is no typed roll that still stands."
            raise Conflict("not_a_typed_roll", f"{problem} The last one is event {typed[-1]}.")
        if self._taken_back >= MOST_TAKEN_BACK:
            problem = f"A game can have only {MOST_TAKEN_BACK} rolls taken back."
            raise Conflict("too_many_taken_back", problem)
        return TakenBack(by=move.by, roll=move.roll or typed[-1])

    def _interrupted(self, event: Event, expected: str) -> Exception:
        if not isinstance(event, TakenBack):
            return super()._interrupted(event, expected)
        self._taken_back += 1
        if event.roll not in self._typed() or self._taken_back > MOST_TAKEN_BACK:
            return Divergence(self.last, f"Event {event.roll} cannot be taken back here.")
        self._standing = [each for each in self._standing if each[0] < event.roll]
        self._again, self.last = deque(self._standing), 1
        return _Rewound()

    def _typed(self) -> list[int]:
        return [seq for seq, each in self._standing if isinstance(each, Roll) and each.by != SERVER]


def _rolled(wanted: RollWanted, value: int, by: str) -> Roll:
    return Roll(**asdict(wanted), value=value, by=by)


def _confirmation(company: Company) -> GameConfirmed | None:
    by = move.by if (move := company.next_move(Confirm)) else company.stand_in
    return GameConfirmed(by=by) if by else None
