"""Reads the aliases that come with an import."""

from collections.abc import Iterable

from league.importers.sheet import tidy
from rules.core.errors import Refused


def read_aliases(pairs: Iterable[str] | None) -> dict[str, str]:
    """Return what each spelling stands for.

    >>> read_aliases(["Man Utd = Manchester United"])
    {'Man Utd': 'Manchester United'}
    """
    meanings = {}
    for pair in pairs or ():
        spelling, _, meant = map(tidy, pair.partition("="))
        if not (spelling and meant):
            raise Refused("bad_alias", f'Write an alias as "SPELLING=NAME", and not as "{pair}".')
        meanings[spelling] = meant
    return meanings
