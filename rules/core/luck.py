"""What a roll meant for the clubs: the chance of something that they wanted, or feared."""

from msgspec import Struct

from rules.core.events import ClubId, Roll


class Prospect(Struct, frozen=True):
    """Something that a roll may bring a club. What is good for it is bad for its rival."""

    name: str
    """In the plural, as a report counts it."""
    good: bool = True
    scores: bool = False
    """Whether it is a goal, which is where loaded dice pay best."""


class Stake(Struct, frozen=True):
    """One roll that made a difference to a club."""

    roll: Roll
    club: ClubId
    rival: ClubId | None
    prospect: Prospect
    chance: float
    """That the prospect would come about, as it stood just before the roll."""
    happened: bool


def staked(roll: Roll, club: ClubId, rival: ClubId | None, prospect: Prospect) -> Stake:
    """Return the stake of a roll that records the number it needed, which may be off the die."""
    line = min(max((roll.at_most if roll.above is None else roll.above) or 0, 0), roll.sides)
    if roll.above is None:
        return Stake(roll, club, rival, prospect, line / roll.sides, roll.value <= line)
    return Stake(roll, club, rival, prospect, (roll.sides - line) / roll.sides, roll.value > line)
