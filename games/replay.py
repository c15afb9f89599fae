"""Replaying one game from its lines, with no database."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct

from games.play import OPENING_CODEC
from games.rulebooks import rulebook
from games.sitting import promise_in_force, table_for
from games.telling import tell_in_order
from rules.core.charts import Charts
from rules.core.codec import Unreadable
from rules.core.dice import KeyedDice, opens
from rules.core.errors import Refused
from rules.core.game import GameEnded, GameOpened, Outcome, Reported, ResultReported, SecretRevealed
from rules.core.limits import LONGEST_GAME
from rules.core.replay import Divergence, ReplayTable
from rules.core.rulebook import Narrator
from rules.core.table import Waiting
from rules.core.waits import Asked, abandoned

_LEAST_LINE = 64
"""About what the shortest line takes up in memory."""


class Remark(Struct, frozen=True, kw_only=True):
    """One event of a game, told in a sentence that may hold hidden ratings."""

    seq: int
    type: str
    rule: str
    text: str


class GameReplay:
    """Reads a game's first event. `run` then checks the rest. Both may raise `Divergence`."""

    def __init__(self, game: str, lines: Iterable[bytes]) -> None:
        self._lines = list(_within_reason(lines))
        # The real dice come from the first event and the last, so these are never rolled.
        self._table = ReplayTable(KeyedDice(bytes(32)), self._lines, OPENING_CODEC)
        self._narrator: Callable[[], Narrator] | None = None
        self.opening = self._table.read(GameOpened, "the game's opening")
        if self.opening.game != game:
            raise Divergence(1, f"It opens {self.opening.game}, but the stream is {game}.")

    def run(self, charts: Charts | None) -> Outcome | None:
        """Play the game again. With no `charts`, those that ship with its rulebook are tried.

        A game that still waits has no outcome. Nor has it a secret, so its dice go unchecked.
        """
        outcome: Outcome | None
        if self.opening.dice == "reported":
            outcome = self._take_on_trust()
        else:
            outcome = self._roll_again(charts)
        if not self._table.finished:
            raise Divergence(self._table.last + 1, "The log goes on after the game is over.")
        return outcome

    @property
    def was_restored(self) -> bool:
        """Whether it lost its secret part of the way through, and went on with another."""
        return promise_in_force(self.opening, self._lines)[0] > 0

    def remarks(self) -> Iterator[Remark]:
        """Tell each event that has been checked so far."""
        events = [self.opening, *(each for each in self._table.events if each is not self.opening)]
        for seq, text in tell_in_order(
            dict(enumerate(events, 1)), self._narrate, abandoned(events)
        ):
            event = events[seq - 1]
            if isinstance(event, SecretRevealed):
                text += " It is the one that was promised."
            yield Remark(
                seq=seq, type=event.type_name(), rule=getattr(event, "rule", ""), text=text
            )

    def _narrate(self) -> Narrator:
        assert self._narrator, "a sport's own events are read only once its game is prepared"
        return self._narrator()

    def _take_on_trust(self) -> Outcome:
        while True:
            event = self._table.read(Reported, "the reported result")
            if isinstance(event, ResultReported):
                return event.outcome

    def _roll_again(self, charts: Charts | None) -> Outcome | None:
        opening = self.opening
        try:
            rules = rulebook(opening.rulebook, opening.revision)
            charts = charts or rules.charts()
            if charts.digest != opening.charts:
                raise Divergence(1, "The charts at hand are not the ones that the game names.")
            game = rules.prepare(opening, charts)
        except Refused as refusal:
            raise Divergence(1, f"The rules cannot play it. {refusal}") from refusal
        self._narrator = partial(rules.narrator, opening, charts)
        if opening.league is None and self.was_restored:
            raise Divergence(
                1, "Its dice were replaced, but only a league's game is ever restored."
            )
        is_keyed = opening.dice == "seed"
        secret = self._secret() if is_keyed and not self._ends_in_a_question() else None
        self._table = table = table_for(opening, self._lines, secret)
        try:
            outcome = table.play(game)
        except Waiting:
            return None
        if is_keyed:
            table.read(SecretRevealed, "the game's secret")
        return outcome

    def _ends_in_a_question(self) -> bool:
        try:
            return isinstance(OPENING_CODEC.decode(self._lines[-1]), Asked)
        except Unreadable:
            return False

    def _secret(self) -> bytes:
        """Find the secret, which belongs on the last line but may have been moved."""
        last = len(self._lines)
        for seq in range(len(self._lines), 1, -1):
            try:
                event = OPENING_CODEC.decode(self._lines[seq - 1])
            except Unreadable:
                continue
            if isinstance(event, SecretRevealed):
                if not opens(event.secret, promise_in_force(self.opening, self._lines)[1]):
                    raise Divergence(seq, "This is not the secret that was promised.")
                return bytes.fromhex(event.secret)
            if isinstance(event, GameEnded):
                last = seq
        raise Divergence(last + 1, "The game's secret should be here, and is nowhere in the log.")


def _within_reason(lines: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for seq, line in enumerate(lines, start=1):
        size += max(len(line), _LEAST_LINE)
        if size > LONGEST_GAME:
            raise Divergence(seq, "The stream is longer than any game can be.")
        yield line
