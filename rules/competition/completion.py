"""Finishing a schedule that others began."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeAlias

from rules.competition.schedule import Round
from rules.core.events import ClubId

Pair: TypeAlias = tuple[ClubId, ClubId]

_TRIES = 30
_MOST_STEPS = 300
"""The dead ends that the search for one full round may meet."""


def still_to_meet(wanted: Sequence[Pair], given: Sequence[Pair]) -> list[Pair]:
    """Return what is left of a schedule after some games, with earlier meetings first.

    A game that was played at the other ground counts as one of the pair's meetings.

    >>> still_to_meet([("ayr", "bray"), ("bray", "ayr")], [("ayr", "bray")])
    [('bray', 'ayr')]
    """
    spare, left = Counter(given), []
    for pair in wanted:
        if spare[pair] > 0:
            spare[pair] -= 1
        else:
            left.append(pair)
    room = Counter(club for pair in wanted for club in pair)
    room.subtract(club for pair in given for club in pair)
    met, missing = Counter(map(frozenset, given)), []
    for home, away in left:
        if spare[away, home] > 0:
            spare[away, home] -= 1
        elif min(room[home], room[away]) > 0:
            room.subtract((home, away))
            met[frozenset((home, away))] += 1
            missing.append((met[frozenset((home, away))], (home, away)))
    missing.sort(key=lambda each: each[0])
    return [pair for _, pair in missing][: max(0, len(wanted) - len(given))]


def into_rounds(games: Sequence[Pair], busy: Sequence[Collection[ClubId]] = ()) -> list[Round]:
    """Put games into few rounds, keeping to their order as far as can be.

    `busy` holds the clubs that cannot play in each of the first rounds.

    >>> into_rounds([("ayr", "bray"), ("ayr", "cork")], [{"bray"}])
    [[('ayr', 'cork')], [('ayr', 'bray')]]
    """
    apart = (_fewest_rounds(each, busy) for each in _divided(games))
    return [list(chain(*parts)) for parts in zip_longest(*apart, fillvalue=())]


def _divided(games: Sequence[Pair]) -> Iterable[list[Pair]]:
    """Part the games of clubs that have nothing to do with each other, as divisions do not."""
    circles = {club: [club] for pair in games for club in pair}
    for home, away in games:
        if circles[home] is not circles[away]:
            joined = circles[home] + circles[away]
            circles |= dict.fromkeys(joined, joined)
    parts: dict[ClubId, list[Pair]] = {}
    for pair in games:
        parts.setdefault(circles[pair[0]][0], []).append(pair)
    return parts.values()


def _fewest_rounds(games: Sequence[Pair], busy: Sequence[Collection[ClubId]]) -> list[Round]:
    fewest = max(Counter(club for pair in games for club in pair).values())
    tries = []
    for turn in range(_TRIES):
        tries.append(list(_rounds(list(games), iter(busy), turn)))
        if len(tries[-1]) <= fewest:
            break
    return min(tries, key=len)


def _rounds(left: list[Pair], busy: Iterator[Collection[ClubId]], turn: int) -> Iterator[Round]:
    while left:
        away = next(busy, ())
        load = Counter(club for pair in left for club in pair)
        options: dict[ClubId, list[Pair]] = {}
        for pair in dict.fromkeys(left):
            for club in pair if not any(each in away for each in pair) else ():
                options.setdefault(club, []).append(pair)
        clubs = list(options)
        start = (turn * (1 + len(left))) % max(1, len(clubs) - 1) + bool(turn)
        clubs = sorted(clubs[start:] + clubs[:start], key=lambda club: -load[club])
        chosen = _fullest(clubs, options)
        for pair in chosen:
            left.remove(pair)
        yield chosen


def _fullest(clubs: list[ClubId], options: dict[ClubId, list[Pair]]) -> Round:
    """Search, for a while, for a round in which every club plays. The first have first claim."""
    best: Round = []
    for step, found in enumerate(_pairings(clubs, options)):
        best = max(best, found, key=len)
        if len(best) == len(clubs) // 2 or step == _MOST_STEPS:
            break
    return best


def _pairings(free: list[ClubId], options: dict[ClubId, list[Pair]]) -> Iterable[Round]:
    for at, club in enumerate(free):
        rest = free[at + 1 :]
        if pairs := [pair for pair in options[club] if pair[pair[0] == club] in rest]:
            for pair in pairs:
                others = [each for each in rest if each not in pair]
                yield from ([pair, *more] for more in _pairings(others, options))
            return
    yield []
