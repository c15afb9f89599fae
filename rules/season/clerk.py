"""The clerk takes a league's inputs, one at a time, and writes down what follows from each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Protocol

from rules.core.dice import KeyedDice, commitment, dice_key
from rules.core.events import ClubId, Event, Input
from rules.core.live import LiveTable, LoggedTable
from rules.season.decisions import DECISIONS
from rules.season.history import Checkpoints, History, no_checkpoints
from rules.season.inputs import StepSecretRevealed
from rules.season.office import Office, Watcher, unwatched
from rules.season.questions import bots_answer
from rules.season.revisions import no_such_revision
from rules.season.sport import Sport
from rules.season.state import League, step_id

STANDING = "standing"
"""The subject under which a vault keeps standing orders."""


class Vault(Protocol):
    """What a league keeps back until its time comes."""

    def secret(self, subject: str) -> bytes:
        """Return the secret of a game or step, making it if there is none yet."""

    def take_secret(self, subject: str) -> bytes:
        """Return a secret that was promised, and keep it no longer."""

    def seal(self, subject: str, club: ClubId, text: str) -> str:
        """Keep a club's text in place of its last on that subject, and return its salt."""

    def sealed(self, subject: str, club: ClubId) -> tuple[str, str]:
        """Return the salt and text of what a club sealed for a game, or another subject."""

    def unseal(self, subject: str, club: ClubId) -> tuple[str, str]:
        """Return them, and keep them no longer."""


class Clerk(ABC):
    """Runs the same decisions for a live league and for a replay of its log."""

    table: LoggedTable

    def __init__(
        self,
        league: League,
        revisions: Mapping[int, Sport],
        watch: Watcher,
        checkpoints: Checkpoints,
    ) -> None:
        self._checkpoints = checkpoints
        self.league = league
        self.revisions = revisions
        self._watch = watch
        self._dice: KeyedDice | None = None

    @property
    def sport(self) -> Sport:
        if self.league.revision not in self.revisions:
            raise no_such_revision(self.league.rulebook, self.league.revision)
        return self.revisions[self.league.revision]

    def roll(self, sides: int, /) -> int:
        """Roll for the decision in hand. Its first roll uses up the league's next secret."""
        if self._dice is None:
            revealed = self._reveal()
            Office(self.league, self.table, self._watch).apply(self.table.last, revealed)
            self._dice = KeyedDice(dice_key(bytes.fromhex(revealed.secret), revealed.step))
        return self._dice.roll(sides)

    @abstractmethod
    def _reveal(self) -> StepSecretRevealed:
        """Put the secret of the league's next step on the table."""

    @abstractmethod
    def _events_after(self, seq: int) -> Iterator[Event]:
        """Yield the league's events, from the one after `seq` to the last on the table."""

    def _decide(self, event: Input) -> dict[str, list[Event]]:
        """Act on the input that is last on the table, and return the games that it opened."""
        check, follow = DECISIONS[type(event)]
        history = History(self._events_after, self._checkpoints)
        office = Office(self.league, self.table, self._watch, history)
        self._dice = None
        if check:
            check(self.league, event)
        office.apply(self.table.last, event)
        if follow:
            follow(office, self.sport, event)
        return office.opened


class LiveClerk(Clerk):
    """`table.events` is what the league's stream gains, and `opened` what new games start with."""

    def __init__(
        self,
        league: League,
        revisions: Mapping[int, Sport],
        vault: Vault,
        *,
        last: int,
        watch: Watcher = unwatched,
        stored: Callable[[int], Iterable[Event]] = lambda seq: (),
        checkpoints: Checkpoints = no_checkpoints,
    ) -> None:
        """`stored(seq)` gives the stream's events after `seq`, up to `last`. Rulings read them."""
        super().__init__(league, revisions, watch, checkpoints)
        self.table = LiveTable(self, last=last)
        self.vault = vault
        self._stored, self._last_stored = stored, last
        self.opened: dict[str, list[Event]] = {}

    def enter(self, event: Input) -> int:
        """Record an input and all that follows, and return its number. Raises `Refused`."""
        seq = self.table.note(event)
        self.opened |= self._decide(event)
        while answer := bots_answer(self.league, after=seq):
            self.table.note(answer)
            self.opened |= self._decide(answer)
        return seq

    def deputy(self, vault: Vault) -> "LiveClerk":
        """Return a clerk with a copy of the league, whose work is seen by nobody."""
        return LiveClerk(
            deepcopy(self.league),
            self.revisions,
            vault,
            last=self.table.last,
            stored=self._events_after,
            checkpoints=self._checkpoints,
        )

    def _reveal(self) -> StepSecretRevealed:
        step = self.league.next_step
        following = step_id(self.league.slug, self.league.steps_rolled + 2)
        revealed = StepSecretRevealed(
            step=step,
            secret=self.vault.take_secret(step).hex(),
            next_commitment=commitment(self.vault.secret(following)),
        )
        self.table.note(revealed)
        return revealed

    def _events_after(self, seq: int) -> Iterator[Event]:
        yield from self._stored(seq)
        yield from self.table.events[max(0, seq - self._last_stored) :]
