"""Spotting one club that a results file spells in two ways."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import combinations

from league.importers.results import ResultRow
from rules.season.names import name_key

_ALIKE = 0.8


def likely_twins(rows: Sequence[ResultRow]) -> Iterator[str]:
    """Warn of names that are alike and whose games, taken together, could be one club's."""
    games: dict[str, list[ResultRow]] = defaultdict(list)
    spelled: dict[str, str] = {}
    for row in rows:
        for name in (row.home, row.away):
            games[name_key(name)].append(row)
            spelled.setdefault(name_key(name), name)
    busiest_first = sorted(games, key=lambda key: -len(games[key]))
    most = max(map(len, games.values()), default=0)
    for usual, rare in combinations(busiest_first, 2):
        # Part of the way through a round, one club may be a game ahead of all the others.
        few = len(games[usual]) + len(games[rare]) <= most + (most > 1)
        if few and alike(usual, rare) and _apart(games[usual] + games[rare]):
            yield (
                f'Warning: "{spelled[rare]}" ({games[rare][0].place}) and "{spelled[usual]}" count '
                "as two clubs. If they are one, import the file into a new league with an alias."
            )


def alike(one: str, other: str) -> bool:
    """Whether they differ by a slip, or by words cut short or left out."""
    return (
        _shortens(one, other)
        or _shortens(other, one)
        or bool(get_close_matches(other, [one], cutoff=_ALIKE))
    )


def _shortens(short: str, full: str) -> bool:
    """As "Man Utd" does "Manchester United FC": each word keeps its initial and loses letters."""
    words = iter(full.split())
    return all(any(_cut_from(part, word) for word in words) for part in short.split())


def _cut_from(part: str, word: str) -> bool:
    letters = iter(word)
    return part[0] == word[0] and all(letter in letters for letter in part if letter.isalnum())


def _apart(games: Sequence[ResultRow]) -> bool:
    """Whether no two of the games are the same one, or fall on the same day or in one round."""
    return len({game.date or game.round or game.place for game in games}) == len(games)
