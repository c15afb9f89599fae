"""Stepping through a game as one reader may see it. It reads the log, and does not check it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from games.play import OPENING_CODEC, game_codec
from games.rulebooks import rulebook
from games.telling import still_counting, tell_in_order
from rules.core.charts import Charts
from rules.core.codec import Unreadable
from rules.core.errors import Conflict, NotFound
from rules.core.events import Event, Roll
from rules.core.game import GameOpened
from rules.core.scoreboard import GameState, Scoreboard
from rules.core.visibility import Sight, masked
from rules.core.waits import TakenBack, abandoned


class Die(Struct, frozen=True, kw_only=True):
    purpose: str
    sides: int
    value: int
    at_most: int | None
    above: int | None
    """The number needed is one of these two. A roll on a chart has neither."""


class Step(Struct, frozen=True, kw_only=True):
    """One event of a game."""

    seq: int
    type: str
    rule: str
    text: str
    """For a roll on a chart, it gives the row."""
    because: tuple[int, ...]
    roll: Die | None
    state: GameState | None = None
    """How the game stands after it."""


class Retelling:
    """A game's events, told in order. Only a reader who sees the books is told hidden values."""

    def __init__(
        self,
        game: str,
        lines: Iterable[bytes],
        charts: Charts | None,
        sight: Sight,
        *,
        first: int | None = None,
        last: int | None = None,
    ) -> None:
        """With no `charts`, those that ship with its rulebook are used.

        `first` and `last` mark off one of the games that were played at a board.
        """
        self.game = game
        self.events = _decoded(game, list(lines))
        self.first, self.last = first or 1, last or len(self.events)
        seen = ((seq, masked(event, sight)) for seq, event in enumerate(self.events, start=1))
        self._seen = {seq: event for seq, event in seen if event and seq <= self.last}
        opening = self._seen[1]
        assert isinstance(opening, GameOpened)
        sport = rulebook(opening.rulebook, opening.revision)
        self.opening, self.sport = opening, sport
        charts = charts or sport.charts()
        self._narrator = partial(
            sport.narrator if sight.books else sport.commentator, opening, charts
        )
        self._scoreboard: Callable[[], Scoreboard] = partial(sport.scoreboard, opening, charts)
        if opening.dice == "reported":
            self._scoreboard = partial(Scoreboard, opening)

    def counting(self) -> dict[int, Event]:
        """Return the game's events as the reader may see them, less any that were taken back."""
        gone = abandoned(self.events)
        return {
            seq: event for seq, event in self._seen.items() if seq >= self.first and seq not in gone
        }

    def walk(self) -> Iterator[tuple[Step, Scoreboard]]:
        """Yield each step that the reader may see, and the scoreboard as it then stands."""
        board = self._scoreboard()
        for seq, text in tell_in_order(self._seen, self._narrator, abandoned(self.events)):
            event = self._seen[seq]
            if isinstance(event, TakenBack):
                board = self._scoreboard_after(seq)
            else:
                board.see(event)
            yield _step(seq, event, text), board

    def steps(self, *, after: int = 0, states: bool = False) -> Iterator[Step]:
        for step, board in self.walk():
            if step.seq > after and step.seq >= self.first:
                yield replace(step, state=board.state()) if states else step

    def state_after(self, seq: int) -> GameState:
        """An event that is hidden from the reader leaves the game as it was."""
        if not self.first <= seq <= self.last:
            problem = f"The game has no event {seq:,}. It runs from {self.first} to {self.last:,}."
            raise NotFound("no_such_event", problem)
        return self._scoreboard_after(seq).state()

    def _scoreboard_after(self, seq: int) -> Scoreboard:
        board = self._scoreboard()
        for event in still_counting(self._seen, seq):
            board.see(event)
        return board


def _decoded(game: str, lines: Sequence[bytes]) -> list[Event]:
    try:
        opening = OPENING_CODEC.decode(lines[0] if lines else b"")
        if isinstance(opening, GameOpened):
            return list(map(game_codec(opening.rulebook, opening.revision).decode, lines))
    except Unreadable:
        pass
    raise Conflict("damaged_log", f"The log of {game} cannot be read. An audit shows where.")


def _step(seq: int, event: Event, text: str) -> Step:
    die = None
    if isinstance(event, Roll):
        die = Die(**{name: getattr(event, name) for name in Die.__struct_fields__})
    return Step(
        seq=seq,
        type=event.type_name(),
        rule=getattr(event, "rule", ""),
        text=text,
        because=getattr(event, "because", ()),
        roll=die,
    )
