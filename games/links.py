"""Checking what ties a game that travels alone to its league's hash chain."""

from collections.abc import Iterator, Sequence

from games.chains import ChainCheck, Heads
from games.replay import GameReplay
from games.streams import Link, Stream, Stretch
from rules.core.codec import Unreadable
from rules.core.events import Event
from rules.core.game import Outcome, Seat
from rules.core.replay import Divergence
from rules.season import inputs
from rules.season.decisions import LEAGUE_CODEC
from rules.season.facts import GameFrozen, GameReported
from rules.season.rollbacks import LeagueRolledBack
from rules.season.rulings.facts import ReplaySet
from rules.season.seals import seal
from rules.season.timetable import BeaconRead


class LinkCheck:
    """Reads a league's events as they bear on one game. A `Divergence` is the league's."""

    def __init__(self, replay: GameReplay, game: Stream, outcome: Outcome) -> None:
        self._opening, self._game, self._outcome = replay.opening, game, outcome
        self._awaits_restore = replay.was_restored
        self.gaps: set[str] = set()
        """What the link does not show, as codes of `games.caveats`."""
        self._commitment: str | None = None
        self._locked = self._frozen = False
        self._replay: ReplaySet | None = None
        self._beacon: tuple[str, str] | None = None
        self._seals: dict[str, str] = {}
        self._standing: dict[str, str | None] = {}
        self._revealed: dict[str, inputs.OrdersRevealed] = {}

    def run(self, link: Link, heads: Heads) -> None:
        """The last stretch is the game's week. Any before it show only standing orders."""
        league = self._opening.league or ""
        *earlier, week = _in_order(link.stretches)
        for stretch in earlier:
            for _, event in _events(league, stretch, heads):
                if isinstance(event, inputs.StandingOrdersSealed):
                    self._standing[event.club] = event.seal
                    self.gaps.add("standing_orders")
        recorded = False
        for seq, event in _events(league, week, heads):
            if isinstance(event, inputs.GameFinished | GameReported):
                if event.game == self._game.id:
                    self._check_closing(seq, event)
                    recorded = True
            elif not recorded:
                self._see(event)
        if not recorded:
            raise Divergence(
                week.signed.seq, f"The events up to here do not record {self._game.id}."
            )

    def _see(self, event: Event) -> None:
        game = self._game.id
        match event:
            case inputs.GamesCommitted() if game in event.commitments:
                self._commitment, self._locked, self._seals = event.commitments[game], False, {}
            case inputs.OrdersLocked() if self._commitment:
                self._locked = True
            case inputs.OrdersSealed() if event.game == game and not self._locked:
                self._seals[event.club] = event.seal
            case inputs.StandingOrdersSealed() if not self._locked:
                self._standing[event.club] = event.seal
            case inputs.OrdersRevealed() if event.game == game:
                self._revealed[event.club] = event
            case inputs.LeagueRestored() | LeagueRolledBack():
                self._see_restore(event)
            case BeaconRead() if self._locked and not self._frozen:
                self._beacon = event.round, event.value
            case GameFrozen() if event.game == game:
                self._frozen = True
            case ReplaySet() if event.game == game:
                self._replay = event

    def _see_restore(self, event: inputs.LeagueRestored | LeagueRolledBack) -> None:
        if self._locked:
            self._awaits_restore = False
        elif isinstance(event, LeagueRolledBack) and self._commitment:
            self._commitment = event.commitments.get(self._game.id, self._commitment)

    def _check_closing(self, seq: int, closing: inputs.GameFinished | GameReported) -> None:
        game = self._game
        if closing.head != game.head:
            raise Divergence(seq, f"It has another head hash for {game.id}.")
        if isinstance(closing, GameReported):
            return
        if (closing.events, closing.outcome) != (game.events, self._outcome):
            raise Divergence(seq, f"It has another outcome for {game.id}.")
        if self._awaits_restore:
            raise Divergence(
                seq, f"{game.id} had its dice replaced, with no restore of the league."
            )
        self._check_promises(seq)

    def _check_promises(self, seq: int) -> None:
        game, opening = self._game, self._opening
        # Whoever could name any game here could try names until the dice suited him.
        if opening.dice_of != (self._replay.dice_of if self._replay else None):
            raise Divergence(seq, f"No ruling gave {game.id} the dice that it was played with.")
        if self._commitment is None:
            self.gaps.add("same_dice" if opening.dice_of else "commitment")
            return
        if self._commitment != opening.commitment:
            raise Divergence(seq, f"The league promised another secret for {game.id}.")
        if not self._locked:
            self.gaps.add("commitment")
        elif self._beacon != (opening.beacon and (opening.beacon_round, opening.beacon)):
            raise Divergence(seq, f"{game.id} does not have the beacon value that the league read.")
        for seat in opening.seats:
            if not self._has_sealed_orders(seat):
                problem = f"{game.id} was not played with the orders that {seat.name} sealed."
                raise Divergence(seq, problem)

    def _has_sealed_orders(self, seat: Seat) -> bool:
        revealed = self._revealed.get(seat.club)
        if revealed is None:
            return seat.orders is None and seat.club not in self._seals
        promised = self._seals.get(seat.club) or self._standing.get(seat.club)
        return seat.orders == revealed.orders and promised == seal(revealed.salt, revealed.orders)


def _in_order(stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    end, key = 0, stretches[-1].signed.key
    for stretch in stretches:
        if stretch.after < end or stretch.signed.key != key:
            problem = "The link's stretches are out of order, or signed by different keys."
            raise Divergence(stretch.after + 1, problem)
        end = stretch.signed.seq
        yield stretch


def _events(league: str, stretch: Stretch, heads: Heads) -> Iterator[tuple[int, Event]]:
    """Check a stretch's hashes and signature, then read it."""
    signed = stretch.signed
    lines = (line.encode() for line in stretch.lines)
    check = ChainCheck(
        Stream(id=league, events=signed.seq, head=signed.head, lines=lines, signed=signed), heads
    )
    check.resume(stretch.after, bytes.fromhex(stretch.start))
    hashed = list(check)
    check.finish()
    check.check_signature()
    for seq, line in enumerate(hashed, start=stretch.after + 1):
        try:
            yield seq, LEAGUE_CODEC.decode(line)
        except Unreadable as error:
            raise Divergence(seq, f"It cannot be read: {error}.") from error
