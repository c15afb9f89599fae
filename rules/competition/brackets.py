"""Knock-out brackets: who meets whom in each round, and who has a bye."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from rules.core.events import ClubId
from rules.core.table import Table, shuffle

FINAL = "final"
SEMI_FINAL = "semi_final"
QUARTER_FINAL = "quarter_final"

Place: TypeAlias = ClubId | None
"""A place in a bracket. Whoever meets an empty one has a bye."""

Draw: TypeAlias = Literal["hat", "bracket", "reseeded"]
"""How each round is paired: by lot, by neighbouring places, or the best left with the worst."""


def round_names(clubs: int) -> list[str]:
    """Return the rounds that bring so many clubs down to one.

    >>> round_names(9)
    ['last_16', 'quarter_final', 'semi_final', 'final']
    """
    named = {2: FINAL, 4: SEMI_FINAL, 8: QUARTER_FINAL}
    sizes = (2**power for power in range(max(clubs - 1, 0).bit_length(), 0, -1))
    return [named.get(size, f"last_{size}") for size in sizes]


def seeded_bracket(seeds: Sequence[ClubId], rounds: int) -> list[Place]:
    """Place clubs, best first, so that the best have the byes and meet as late as they can.

    >>> seeded_bracket(["ayr", "bray", "cork"], 2)
    ['ayr', None, 'bray', 'cork']
    """
    order = [0]
    for _ in range(rounds):
        order = [seed for kept in order for seed in (kept, 2 * len(order) - 1 - kept)]
    return [seeds[seed] if seed < len(seeds) else None for seed in order]


def pair_off(
    table: Table,
    draw: Draw,
    left: Sequence[Place],
    *,
    seeds: Sequence[Place],
    rounds: int,
    rule: str,
) -> list[tuple[ClubId, ...]]:
    """Return the ties of those who are `left`, with so many rounds to go.

    A tie of one club is a bye. From the hat, the byes go to the clubs drawn first.
    """
    clubs = [club for club in left if club]
    if draw == "hat":
        drawn = shuffle(table, clubs, "draw", rule=rule)
        byes = 2**rounds - len(drawn)
        left = [*(place for club in drawn[:byes] for place in (club, None)), *drawn[byes:]]
    elif draw == "reseeded":
        left = seeded_bracket(sorted(clubs, key=seeds.index), rounds)
    return [tuple(club for club in left[at : at + 2] if club) for at in range(0, 2**rounds, 2)]
