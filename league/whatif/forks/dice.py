"""The rolls and answers that the log has revealed, lent to a fork."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable

from rules.core.dice import Dice
from rules.core.events import Choice, ClubId, Fact, Roll, Who
from rules.core.table import Question


class Rolls:
    """Real rolls, queued by what they were for and whom.

    So a player's third shot gets the roll of his real third shot, whatever else has changed. Each
    is lent once and without being looked at, which keeps the fork's dice fair.
    """

    def __init__(self, rolls: Iterable[Roll] = ()) -> None:
        self._queues = defaultdict[tuple[str, Who], deque[Roll]](deque)
        for roll in rolls:
            self._queues[roll.purpose, roll.who].append(roll)

    def lend(self, purpose: str, who: Who, sides: int, spare: int) -> int:
        """Return the next such roll, or else `spare`, which is a fresh roll of the same die.

        A roll of another die is scaled, and `spare` picks among the faces that it covers.
        """
        if not (queue := self._queues.get((purpose, who))):
            return spare
        real = queue.popleft()
        return ((real.value - 1) * sides + spare - 1) // real.sides + 1


class BorrowingTable:
    """Plays a game with a real one's rolls and answers, as far as they go. It records nothing."""

    def __init__(self, spare: Dice, rolls: Iterable[Roll], choices: Iterable[Choice]) -> None:
        self.last = 1
        self.unused = Counter[ClubId]()
        """How many answers of each club's manager were no longer among its options."""
        self._spare, self._rolls = spare, Rolls(rolls)
        self._choices = defaultdict[tuple[str, ClubId], deque[Choice]](deque)
        for choice in choices:
            self._choices[choice.purpose, choice.club].append(choice)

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
        self.last += 1
        return self._rolls.lend(purpose, who, sides, self._spare.roll(sides))

    def choose(self, question: Question) -> str:
        """What the bot answered, it decides afresh."""
        self.last += 1
        queue = self._choices[question.purpose, question.club]
        if queue and (real := queue.popleft()).by and not real.missed:
            if real.answer in question.options:
                return real.answer
            self.unused[question.club] += 1
        return question.default

    def note(self, fact: Fact) -> int:
        self.last += 1
        return self.last
