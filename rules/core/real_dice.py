"""Rolling any die that the rules ask for with the dice that people own."""

import re
from functools import cache
from itertools import combinations_with_replacement
from math import prod

from rules.core.errors import Refused
from rules.core.words import series

COMMON = (4, 6, 8, 10, 12, 20)

AUTO, AUTO_RUN, AUTO_REST = WORDS = ("auto", "auto-run", "auto-rest")
"""These leave to the server one roll, a run of rolls for one purpose, or all until a wait."""

_FACES = re.compile(r"[0-9]{1,10}(/[0-9]{1,10})*")


@cache
def dice_for(sides: int) -> tuple[int, ...]:
    """Return the common dice that give a fair die of `sides` for the fewest throws, on average.

    >>> [dice_for(sides) for sides in (6, 5, 37, 100)]
    [(6,), (6,), (4, 10), (100,)]
    """
    if sides == 100:
        return (100,)
    fewest = 1
    while max(COMMON) ** fewest < sides:
        fewest += 1
    handfuls = (
        dice
        for number in (fewest, fewest + 1)
        for dice in combinations_with_replacement(COMMON, number)
        if prod(dice) >= sides
    )
    return min(handfuls, key=lambda dice: len(dice) * prod(dice))


def how_to_roll(sides: int) -> str:
    """Tell a person what to throw, and what to type."""
    dice = dice_for(sides)
    if dice == (sides,):
        return f"Roll a d{sides}."
    if len(dice) == 1:
        return f"Roll a d{dice[0]}, and again if it shows more than {sides}."
    names = series([f"a d{die}" for die in dice])
    example = "/".join(str(place) for place in range(1, len(dice) + 1))
    return f"For a d{sides}, roll {names}, and type their faces in that order, like {example}."


def read(typed: str, sides: int) -> int:
    """Return the roll that a number stands for, or the faces of `dice_for(sides)`.

    The faces are its digits: each counts from 0, and the first is worth the most.

    >>> read("17", 37), read("2/7", 37)
    (17, 17)
    """
    if not _FACES.fullmatch(typed):
        raise _bad(f'"{typed}" is no roll.', sides)
    faces, dice = [int(face) for face in typed.split("/")], dice_for(sides)
    if len(faces) == 1:
        if not 1 <= faces[0] <= sides:
            raise _bad(f"A d{sides} cannot show {faces[0]}.", sides)
        return faces[0]
    if len(faces) != len(dice):
        raise _bad(f"{typed} has the wrong number of dice.", sides)
    number = 0
    for face, die in zip(faces, dice, strict=True):
        if not 1 <= face <= die:
            raise _bad(f"A d{die} cannot show {face}.", sides)
        number = number * die + face - 1
    if number >= sides:
        problem = f"{typed} makes {number + 1}, which a d{sides} does not have."
        raise Refused("roll_again", f"{problem} Roll them all again.")
    return number + 1


def _bad(problem: str, sides: int) -> Refused:
    return Refused("bad_roll", f"{problem} {how_to_roll(sides)}")
