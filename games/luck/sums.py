"""A game's rolls as sums. Those of many games add up to those of a season."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from random import Random

from msgspec import Struct, field

from rules.core.events import ClubId, Roll
from rules.core.luck import Prospect, Stake

REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
TENTHS = 10


class Count(Struct, array_like=True):
    """How often something came of some rolls, and how often it should have."""

    rolls: int = 0
    actual: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, other: "Count", *, opposite: bool = False) -> None:
        """With `opposite`, count the times that the other thing did not happen."""
        self.rolls += other.rolls
        self.actual += other.rolls - other.actual if opposite else other.actual
        self.expected += other.rolls - other.expected if opposite else other.expected
        self.variance += other.variance

    @property
    def deviations(self) -> float:
        """By how many standard deviations `actual` is above `expected`."""
        return (self.actual - self.expected) / sqrt(self.variance) if self.variance else 0


class Line(Struct, array_like=True):
    club: ClubId
    rival: ClubId | None
    prospect: Prospect
    count: Count


class Throws(Struct):
    """The dice of one source: the league's secrets, or one typist."""

    rolls: int = 0
    height: float = 0
    """The sum of the rolls, each in standard deviations above the middle of its die."""
    tenths: list[int] = field(default_factory=lambda: [0] * TENTHS)
    """How many fell in each tenth of their die's range."""
    faces: dict[int, list[int]] = {}
    """For each of the real dice, how often each face came up."""
    lines: list[Line] = []
    abandoned: int = 0
    """Rolls that were taken back, or that followed one which was. They are in no other sum."""
    taken_back_against: dict[ClubId, int] = {}
    """Of the rolls that were taken back, how many had gone against each club."""

    def add(self, other: "Throws") -> None:
        self.rolls += other.rolls
        self.height += other.height
        self.tenths = _added(self.tenths, other.tenths)
        for sides, counts in other.faces.items():
            self.faces[sides] = _added(self.faces.get(sides, [0] * sides), counts)
        self.lines += other.lines
        self.abandoned += other.abandoned
        for club, rolls in other.taken_back_against.items():
            self.taken_back_against[club] = self.taken_back_against.get(club, 0) + rolls


def throws_of(rolls: Iterable[Roll], stakes: Iterable[Stake], dither: Random) -> Throws:
    """`dither` spreads each roll over its face's share of the range, so any die has tenths."""
    throws = Throws(lines=lines_of(stakes))
    for roll in rolls:
        sides, value = roll.sides, roll.value
        if sides == 1:
            continue
        throws.rolls += 1
        throws.height += (value - (sides + 1) / 2) / sqrt((sides * sides - 1) / 12)
        throws.tenths[((value - 1) * TENTHS + int(dither.random() * TENTHS)) // sides] += 1
        if sides in REAL_DICE:
            if sides not in throws.faces:
                throws.faces[sides] = [0] * sides
            throws.faces[sides][value - 1] += 1
    return throws


def lines_of(stakes: Iterable[Stake]) -> list[Line]:
    counts = defaultdict[tuple[ClubId, ClubId | None, Prospect], Count](Count)
    for stake in stakes:
        if 0 < stake.chance < 1:
            count = counts[stake.club, stake.rival, stake.prospect]
            count.rolls += 1
            count.actual += stake.happened
            count.expected += stake.chance
            count.variance += stake.chance * (1 - stake.chance)
    return [Line(*key, count) for key, count in counts.items()]


def favour(lines: Iterable[Line]) -> dict[ClubId, Count]:
    """Count for each club the rolls that went its way, its rivals' rolls against it included."""
    counts = defaultdict[ClubId, Count](Count)
    for line in lines:
        counts[line.club].add(line.count, opposite=not line.prospect.good)
        if line.rival is not None:
            counts[line.rival].add(line.count, opposite=line.prospect.good)
    return dict(counts)


def _added(ours: list[int], theirs: list[int]) -> list[int]:
    return [one + other for one, other in zip(ours, theirs, strict=True)]
