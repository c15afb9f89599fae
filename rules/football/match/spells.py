"""Time on the pitch: each player's spells, and the periods between changes."""

from msgspec import Struct

from rules.football.match.emp import FULL_TIME, Emp, changed, hundredths
from rules.football.positions import Position
from rules.football.sheet import Player
from rules.football.units import WHOLE


class Knock(Struct, frozen=True):
    minute: int
    loss: int
    """The hundredths of a percent of his EMP that a player loses after that minute."""


class Spell(Struct):
    """One player's time in one slot: the minutes after `start`, up to and including `end`."""

    player: Player
    plays: Position
    order: int
    """His place on the team sheet."""
    emp: Emp
    seq: int
    """The fact that gives his EMP."""
    start: int = 0
    end: int = FULL_TIME
    knock: Knock | None = None

    @property
    def knocked_minutes(self) -> int:
        return self.end - max(self.start, self.knock.minute) if self.knock else 0

    @property
    def is_whole(self) -> bool:
        return self.end - self.start == FULL_TIME and self.knock is None

    def share_of(self, emp: int) -> int:
        """Cut an EMP for a whole match down to this spell (rules 12.3, 14.2 and 15.1)."""
        if self.is_whole:
            return emp
        lost = self.knock.loss * self.knocked_minutes if self.knock else 0
        return emp * ((self.end - self.start) * WHOLE - lost) // (FULL_TIME * WHOLE)

    def skill_at(self, minute: int) -> int:
        """Return, in hundredths, the skill that an attempt must beat."""
        if self.knock and minute > self.knock.minute:
            return hundredths(changed(self.emp.skill, -self.knock.loss))
        return self.emp.working.skill


class Period(Struct, frozen=True):
    """A stretch of the match in which nobody on one side comes, goes or moves."""

    end: int
    keeper: Spell | None
    outfielders: list[Spell]
    weights: list[int]
    """Running totals of the outfielders' chances of being the one who shoots."""


def period_ending(spells: list[Spell], end: int) -> Period:
    keeper, outfielders, weights, total = None, [], [], 0
    for spell in spells:
        if spell.start < end <= spell.end:
            if spell.plays == "GK":
                keeper = spell
            else:
                outfielders.append(spell)
                weights.append(total := total + spell.emp.working.weight)
    return Period(end, keeper, outfielders, weights)
