"""The offices of a replay with the same dice. It is the same occasion, and no extra game."""

from typing import Any

from msgspec.structs import replace

from rules.core.events import Event, Fact, Roll
from rules.season.facts import PlayerLeft
from rules.season.fold import fold
from rules.season.office import Office
from rules.season.rulings import facts
from rules.season.state import Fixture, League


class SameKickOff(Office):
    """Takes a kick-off again in a league as it was, with the rolls that it had.

    Only what belongs to the game reaches the league as it is, and under the new game's id.
    """

    def __init__(self, office: Office, then: League, logged: list[Event], new: Fixture) -> None:
        super().__init__(then, office)
        self._office, self._game, self._first = office, new.game, new.dice_of
        self._rolls = [event for event in logged if isinstance(event, Roll)]

    def roll(self, purpose: str, *, sides: int, **terms: Any) -> int:
        for roll in self._rolls:
            if (roll.purpose, roll.sides, roll.who) == (purpose, sides, terms.get("who")):
                self._rolls.remove(roll)
                return roll.value
        return super().roll(purpose, sides=sides, **terms)

    def note(self, fact: Fact) -> int:
        if isinstance(fact, facts.Cancellable) and fact.cause.startswith(f"{self._first}#"):
            self._office.note(replace(fact, cause=f"{self._game}#1"))
        elif getattr(fact, "game", None) == self._first and not hasattr(fact, "cause"):
            self._office.note(replace(fact, game=self._game))
        fold(self.league, self.last, fact)
        return self.last


class Rerun(Office):
    """Enters cards, injuries and money. The first game has tired players and served their bans."""

    def __init__(self, office: Office) -> None:
        super().__init__(office.league, office)
        self.cause, self._office = office.cause, office

    def note(self, fact: Fact) -> int:
        is_kept = isinstance(fact, facts.Cancellable | PlayerLeft)
        return self._office.note(fact) if is_kept else self.last
