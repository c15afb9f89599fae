"""Who plays whom, where, and in which round."""

from collections.abc import Sequence
from typing import TypeAlias

from rules.core.events import ClubId

Round: TypeAlias = list[tuple[ClubId, ClubId]]
"""Games that are played together, as `(home, away)`. A club that has a bye is left out."""


def round_robin(clubs: Sequence[ClubId], meetings: int) -> list[Round]:
    """Return the rounds in which every two clubs meet `meetings` times, by the circle method.

    Each cycle repeats the one before with grounds swapped. Fewer than two clubs play no rounds.

    >>> round_robin(["ayr", "bray", "cork"], 1)
    [[('bray', 'cork')], [('cork', 'ayr')], [('ayr', 'bray')]]
    """
    if len(clubs) < 2:
        return []
    circle, centre = (clubs, None) if len(clubs) % 2 else (clubs[:-1], clubs[-1])
    cycle = [_round(circle, centre, turn) for turn in range(len(circle))]
    return [
        [_swapped_if(meeting % 2 == 1, *pair) for pair in pairs]
        for meeting in range(meetings)
        for pairs in cycle
    ]


def rounds_until(clubs: Sequence[ClubId], games: int) -> list[Round]:
    """Return the rounds of one round robin after another, until the average club has `games`.

    >>> len(rounds_until(["ayr", "bray", "cork"], 4))
    6
    """
    needed = -(-games * len(clubs) // (2 * (len(clubs) // 2)))
    return round_robin(clubs, needed // (len(clubs) - 1) + 1)[:needed]


def _round(circle: Sequence[ClubId], centre: ClubId | None, turn: int) -> Round:
    """Pair the clubs on either side of `circle[turn]`, which meets the centre or has a bye."""
    seats = [*circle[turn:], *circle[:turn]]
    pairs = [
        _swapped_if(step % 2 == 0, seats[step], seats[-step])
        for step in range(1, len(seats) // 2 + 1)
    ]
    if centre is None:
        return pairs
    # The centre changes step for the last three rounds. If it did not, some clubs would have
    # three home or three away games running where two cycles join.
    centre_hosts = (turn % 2 == 1) != (turn >= len(circle) - 3)
    return [_swapped_if(centre_hosts, seats[0], centre), *pairs]


def _swapped_if(swap: bool, home: ClubId, away: ClubId) -> tuple[ClubId, ClubId]:
    return (away, home) if swap else (home, away)
