"""The offices of a replay with the same dice. It is the same occasion, and no extra game."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from rules.core.events import Event, Fact, PlayerId, Roll
from rules.season.facts import AbsencesShortened, PlayerLeft, Remaining
from rules.season.fold import fold
from rules.season.office import Office
from rules.season.rulings import facts
from rules.season.rulings.folds import kind_of
from rules.season.rulings.hearing import Casebook
from rules.season.state import AbsenceKind, Fixture, League


class SameLineUps(Office):
    """Lines the sides up again in a league as it was, with the rolls that it had.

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
    """Enters cards, injuries and money. The first game has tired players and served their bans.

    Games that a player has missed for the void game count towards what he gets in this one.
    """

    def __init__(self, office: Office, replay: Fixture) -> None:
        super().__init__(office.league, office)
        self.cause, self._office = office.cause, office
        self._missed = _missed_in_vain(office, replay.replays)

    def note(self, fact: Fact) -> int:
        if not isinstance(fact, facts.Cancellable | PlayerLeft):
            return self.last
        seq = self._office.note(fact)
        if isinstance(fact, facts.Absences):
            served = min(fact.games, self._missed[fact.player, kind_of(fact)])
            if served > 0:
                self._missed[fact.player, kind_of(fact)] -= served
                left = Remaining(player=fact.player, entry=seq, games_left=fact.games - served)
                self._office.note(AbsencesShortened(absences=(left,), rule=fact.rule))
        return seq


def _missed_in_vain(office: Office, game: str | None) -> Counter[tuple[PlayerId, AbsenceKind]]:
    """Return the games served on what was cancelled with a game, and credited to nothing else."""
    league = office.league
    book = Casebook(office.history.after(league.openings[league.season.number]))
    voidings = [
        sequel
        for _, sequel in book.rulings.values()
        for _, it in sequel
        if isinstance(it, facts.FixtureChanged) and (it.game, it.before.stage) == (game, "played")
    ]
    missed = Counter[tuple[PlayerId, AbsenceKind]]()
    for _, event in voidings[-1] if voidings else ():
        if isinstance(event, facts.EntryChanged) and isinstance(was := event.was, facts.Absences):
            missed[was.player, kind_of(was)] -= event.sign * (was.games - event.left)
        elif isinstance(event, AbsencesShortened):
            for each in event.absences:
                ban = book.entries[each.entry]
                assert isinstance(ban, facts.Absences)
                missed[each.player, "suspension"] -= ban.games - each.games_left
    return missed
