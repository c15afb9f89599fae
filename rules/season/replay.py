"""Replaying a league's stream: every input is taken again, and must lead where the log says."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from typing import IO

from rules.core.dice import opens
from rules.core.errors import Refused
from rules.core.events import Event, Input
from rules.core.options import resolve
from rules.core.replay import Divergence, ReplayTable
from rules.season.clerk import Clerk
from rules.season.decisions import DECISIONS, LEAGUE_CODEC
from rules.season.fold import found
from rules.season.history import Checkpoints, KeptLines, Spool, packed, unpacked
from rules.season.inputs import LeagueFounded, SeasonOpened, StepSecretRevealed
from rules.season.office import Watcher, unwatched
from rules.season.options import option_groups
from rules.season.sport import Sport
from rules.season.state import League

_NONSENSE = (Refused, ArithmeticError, LookupError, TypeError, ValueError)
"""What the rules may raise at an input that no live league would have taken."""


class _Reader(Clerk):
    """Reads a league's log. Raises `Divergence` at the first event that the rules do not give."""

    table: ReplayTable

    def decisions(self) -> Iterator[dict[str, list[Event]]]:
        """Replay each decision, and yield the first events of the games that it opened."""
        while not self.table.finished:
            self.table.events.clear()
            event = self.table.read(Input, "an input")
            seq = self.table.last
            if type(event) not in DECISIONS:
                raise Divergence(seq, f"The rules do not ask for {event.type_name()} here.")
            try:
                opened = self._decide(event)
            except _NONSENSE as error:
                raise _senseless(seq, error) from error
            yield opened

    def _reveal(self) -> StepSecretRevealed:
        revealed = self.table.read(StepSecretRevealed, "the step's secret")
        if revealed.step != self.league.next_step:
            raise Divergence(self.table.last, f"The next step to roll is {self.league.next_step}.")
        if not opens(revealed.secret, self.league.step_commitment):
            raise Divergence(self.table.last, "This is not the secret that was promised.")
        return revealed


class ReplayClerk(_Reader):
    """Replays a league from its founding."""

    def __init__(
        self,
        lines: Iterable[bytes],
        sports: Callable[[str], Mapping[int, Sport]],
        watch: Watcher = unwatched,
        *,
        file: IO[bytes] | None = None,
    ) -> None:
        """Rulings read the past, which is kept in `file`, or else in memory."""
        self._spool = Spool(BytesIO() if file is None else file)
        self._lines = KeptLines(lines, self._spool)
        self.table = ReplayTable(self, self._lines, LEAGUE_CODEC)
        founding = self.table.read(LeagueFounded, "the league's founding")
        self._openings: dict[int, range] = {}
        super().__init__(found(founding), {}, watch, self._season_opened_by)
        try:
            self.revisions = sports(founding.rulebook)
            resolve(option_groups(self.sport), founding.options)
        except _NONSENSE as error:
            raise _senseless(1, error) from error

    def decisions(self) -> Iterator[dict[str, list[Event]]]:
        for opened in super().decisions():
            if isinstance(self.table.events[0], SeasonOpened):
                self._openings[self.table.last] = self._spool.put(packed(self.league))
            yield opened

    def _season_opened_by(self, until: int) -> tuple[League, int] | None:
        seq = max((each for each in self._openings if each <= until), default=0)
        return (unpacked(self._spool.get(self._openings[seq])), seq) if seq else None

    def _events_after(self, seq: int) -> Iterator[Event]:
        return map(LEAGUE_CODEC.decode, self._lines.between(seq, self.table.last))


class StepClerk(_Reader):
    """Replays from event `first`, an input, given the league as it stood just before."""

    def __init__(
        self,
        league: League,
        revisions: Mapping[int, Sport],
        stored: Callable[..., Iterable[bytes]],
        *,
        first: int,
        checkpoints: Checkpoints,
    ) -> None:
        """`stored(after=, until=)` gives lines of the league's stream."""
        super().__init__(league, revisions, unwatched, checkpoints)
        self._stored = stored
        self.table = ReplayTable(self, stored(after=first - 1), LEAGUE_CODEC, last=first - 1)

    def replay_past(self, seq: int) -> int:
        """Replay to the end of the decision that holds an event, and return its last number."""
        for _ in self.decisions():
            if self.table.last >= seq:
                break
        return self.table.last

    def _events_after(self, seq: int) -> Iterator[Event]:
        return map(LEAGUE_CODEC.decode, self._stored(after=seq, until=self.table.last))


def _senseless(seq: int, error: Exception) -> Divergence:
    reason = str(error) if isinstance(error, Refused) else f"{type(error).__name__}: {error}"
    return Divergence(seq, f"The rules cannot act on it. {reason}")
