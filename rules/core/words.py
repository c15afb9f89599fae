"""Numbers and lists, as a sentence has them."""

from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def money(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def ordinal(number: int) -> str:
    """Return a place in words, such as `2nd` or `12th`."""
    teen = 11 <= number % 100 <= 13
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def series(items: Iterable[str]) -> str:
    """Return `a, b and c`."""
    *first, last = list(items) or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


def words(code: object) -> str:
    return str(code).replace("_", " ")


def sentence(text: str) -> str:
    """Give text a capital and a full stop, unless it has them."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", '."', ".)")) else ".")
