"""Refusing a league, or a team sheet, that is past the limits."""

from collections import Counter
from collections.abc import Hashable, Iterable

from rules.core import limits
from rules.core.errors import Refused


def check_league_size(placings: Iterable[Hashable]) -> None:
    """Take the division of each club."""
    sizes = Counter(placings)
    check_divisions(len(sizes))
    _check(sizes.total(), limits.MOST_CLUBS, "clubs", "A league")
    _check(max(sizes.values(), default=0), limits.LARGEST_DIVISION, "clubs", "A division")


def check_divisions(divisions: int) -> None:
    _check(divisions, limits.MOST_DIVISIONS, "divisions", "A league")


def check_clubs_named(clubs: int) -> None:
    _check(clubs, limits.MOST_CLUBS, "clubs", "A league")


def check_players(players: int) -> None:
    _check(players, limits.MOST_PLAYERS, "players", "An import")


def check_squads(clubs: Iterable[Hashable]) -> None:
    """Take the club of each player in an import."""
    squads = Counter(clubs)
    check_clubs_named(len(squads))
    _check(max(squads.values(), default=0), limits.LARGEST_SQUAD, "players", "A club")


def check_sheet_length(text: str) -> None:
    if len(text) > limits.LONGEST_SHEET or text.count("\n") > limits.MOST_SHEET_LINES:
        most = f"{limits.MOST_SHEET_LINES} lines and {limits.LONGEST_SHEET:,} characters"
        raise Refused("sheet_too_long", f"A team sheet may have at most {most}.")


def _check(found: int, most: int, things: str, holder: str) -> None:
    if found > most:
        problem = f"{holder} may have at most {most:,} {things}, and this would have {found:,}."
        raise Refused("league_too_large", problem)
