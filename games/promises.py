"""What a league's stream says of its games, to be held against their own streams."""

from hashlib import sha256

import msgspec
from msgspec import Struct

from games.chains import ChainCheck
from games.replay import GameReplay
from rules.core.events import Event, reference
from rules.core.game import Outcome
from rules.core.replay import Divergence
from rules.season.facts import GameReported
from rules.season.inputs import GameFinished, LeagueRestored
from rules.season.rollbacks import LeagueRolledBack


class Promise(Struct, kw_only=True):
    """Only digests are kept: there may be thousands."""

    opening: bytes
    opened_by: int
    may_be_restored: bool = False
    """Whether the league was restored while the game was frozen."""
    closed_by: int | None = None
    head: str | None = None
    outcome: bytes | None = None

    def check_start(self, league: str, replay: GameReplay) -> None:
        if _digest(replay.opening) != self.opening:
            source = reference(league, self.opened_by)
            raise Divergence(1, f"It is not the opening that the league gave it at {source}.")
        if replay.was_restored and not self.may_be_restored:
            raise Divergence(
                1, "Its dice were replaced, but the league was not restored meanwhile."
            )

    def broken_by(self, game: ChainCheck, outcome: Outcome | None) -> str | None:
        """Name what the league recorded wrongly of a game's end, if anything."""
        if self.outcome not in (None, _digest((game.events, outcome))):
            return "outcome"
        return None if self.head == game.head.hex() else "head hash"


class Promises:
    """Watches a league's replay."""

    def __init__(self) -> None:
        self.by_game: dict[str, Promise] = {}
        self.restores: list[int] = []
        """The events that say that it was put back to a backup or an archive."""
        self._closings: list[tuple[int, GameFinished | GameReported]] = []

    def see(self, seq: int, event: Event) -> None:
        if isinstance(event, GameFinished | GameReported):
            self._closings.append((seq, event))
        elif isinstance(event, LeagueRestored | LeagueRolledBack):
            self.restores.append(seq)
            for promise in self.by_game.values():
                promise.may_be_restored |= promise.closed_by is None

    def end_decision(self, decision: int, opened: dict[str, list[Event]]) -> None:
        """One decision may both open and close a game, so closings wait until now."""
        for game, events in opened.items():
            self.by_game[game] = Promise(opening=_digest(events[0]), opened_by=decision)
        for seq, closing in self._closings:
            promise = self.by_game[closing.game]
            promise.closed_by, promise.head = seq, closing.head
            if isinstance(closing, GameFinished):
                promise.outcome = _digest((closing.events, closing.outcome))
        self._closings.clear()


def _digest(value: object) -> bytes:
    return sha256(msgspec.json.encode(value, order="sorted")).digest()
