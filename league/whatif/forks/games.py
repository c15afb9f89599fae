"""Playing a fork's games, each with the dice of the real game between the same sides."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from games.play import game_dice
from games.rulebooks import rulebook
from league.whatif.forks.clerk import ForkClerk
from league.whatif.forks.dice import BorrowingTable
from league.whatif.forks.matching import meeting_of
from league.whatif.forks.real import RealStretch, first_event, game_events
from league.whatif.house_rules import WHAT_IF
from rules.core.charts import Charts
from rules.core.dice import KeyedDice
from rules.core.events import Choice, ClubId, Event, Roll, reference
from rules.core.game import GameOpened, SecretRevealed
from rules.core.waits import Asked
from rules.season.inputs import GameFinished


class Games:
    def __init__(self, real: RealStretch, clerk: ForkClerk, answers: Mapping[str, str]) -> None:
        """`answers` take the place of real ones, which are named as `STREAM#SEQ`."""
        self._real, self._clerk, self._answers = real, clerk, answers
        self._answered_in = {event.partition("#")[0] for event in answers}
        self.played: set[str] = set()
        """The games that had to be played, because they did not start as any real one did."""
        self.unused_answers: list[tuple[GameFinished, ClubId, int]] = []
        """For a real game, how many of a manager's answers no longer fitted."""

    def finish(self, until: str | None = None) -> None:
        """Enter the results of the frozen games in order: all, or as far as that one."""
        for fixture in self._clerk.league.season.frozen():
            self._clerk.enter(self._result(fixture.game))
            if fixture.game == until:
                return

    def _result(self, game: str) -> GameFinished:
        opening, twin = self._opening(game), self._twin(game)
        if twin and twin.game not in self._answered_in and _same(opening, first_event(twin.game)):
            return replace(twin, game=game)
        self.played.add(game)
        table = self._table(opening, twin)
        rules = rulebook(opening.rulebook, opening.revision)
        outcome = rules.prepare(opening, Charts(self._clerk.league.charts))(table)
        if twin:
            self.unused_answers += [(twin, club, number) for club, number in table.unused.items()]
        # A real game's stream would gain its outcome and its secret.
        return GameFinished(game=game, events=table.last + 2, head="", outcome=outcome)

    def _opening(self, game: str) -> GameOpened:
        """A game that was frozen before the fork has its first event in the real log."""
        opening = self._clerk.opened.pop(game)[0] if game in self._clerk.opened else None
        return opening if isinstance(opening, GameOpened) else first_event(game)

    def _twin(self, game: str) -> GameFinished | None:
        meeting = meeting_of(self._clerk.league.season, game)
        return self._real.results.get(meeting) if meeting else None

    def _table(self, opening: GameOpened, twin: GameFinished | None) -> BorrowingTable:
        """A replay with the same dice rolls them as the real league would, if it can."""
        spare = KeyedDice(self._clerk.vault.secret(opening.dice_of or opening.game))
        lender = twin or (self._twin(opening.dice_of) if opening.dice_of else None)
        events = game_events(lender.game) if lender else {}
        if lender and not twin and opening.dice_of not in self.played:
            first, *_, last = events.values()
            if isinstance(first, GameOpened) and isinstance(last, SecretRevealed):
                return BorrowingTable(game_dice(first, bytes.fromhex(last.secret)), (), ())
        rolls = (event for event in events.values() if isinstance(event, Roll))
        return BorrowingTable(spare, rolls, self._choices(lender.game, events) if lender else ())

    def _choices(self, game: str, events: Mapping[int, Event]) -> Iterator[Choice]:
        for seq, event in events.items():
            if not isinstance(event, Choice):
                continue
            if answer := self._answers.get(reference(game, seq)):
                yield replace(event, answer=answer, by=WHAT_IF, missed=False)
            else:
                # Whoever had a game played out with its defaults was asked nothing.
                yield event if isinstance(events.get(seq - 1), Asked) else replace(event, by="")


def _same(one: GameOpened, other: GameOpened) -> bool:
    """Whether the same rolls and answers would give the same game."""
    return _terms(one) == _terms(other)


def _terms(opening: GameOpened) -> bytes:
    seats = [(seat.club, seat.sheet) for seat in opening.seats]
    terms = opening.revision, opening.charts, opening.options, opening.context, seats
    return msgspec.json.encode(terms, order="sorted")
