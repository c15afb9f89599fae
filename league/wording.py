"""How the command line and the pages write a sport's names and figures."""

from collections.abc import Sequence
from decimal import Decimal

from rules.core.events import Json
from rules.core.options import as_typed
from rules.core.words import words
from rules.season.statistics import Statistics


def label(name: str) -> str:
    """Return a field's name as a heading. A short one is taken for an abbreviation."""
    short = len(name) <= 3 and name not in ("age", "aim")
    return name.upper() if short else name.replace("_", " ").capitalize()


def stat_label(kept: Statistics, name: str) -> str:
    return "Time played" if name in kept.times else label(name)


def stat_text(kept: Statistics, name: str, figure: int | Decimal | None) -> str:
    """Write a time as minutes and seconds, and a rate with no nought before its point."""
    if figure is None:
        return ""
    if name in kept.times:
        return "{:,}:{:02}".format(*divmod(int(figure), 60))
    return str(figure).removeprefix("0") if name in kept.rates else f"{figure:,}"


def in_words(key: str) -> str:
    return key.replace("_final", "-final").replace("_off", "-off").replace("_", " ")


def option_title(name: str) -> str:
    """A word with no vowel is taken for an abbreviation."""
    parts = in_words(name).split()
    title = " ".join(part if set(part) & set("aeiouy") else part.upper() for part in parts)
    return title[:1].upper() + title[1:]


def option_text(value: object) -> str:
    """Write an option's value in words, with room between the items of a list."""
    text = words(as_typed(value))
    return text.replace(",", ", ") if isinstance(value, list | tuple | dict) else text


def figures_of(cards: Sequence[Json], names: Sequence[str]) -> list[list[str]]:
    """Return a row of those figures for each card, with their points lined up."""
    columns = [in_line([card.get(name, "") for card in cards]) for name in names if cards]
    return [[column[number] for column in columns] for number in range(len(cards))]


def in_line(figures: Sequence[object]) -> list[str]:
    """Give decimals the same number of places, so that their points line up."""
    parts = [str(figure).partition(".") for figure in figures]
    places = max(len(fraction) for _, _, fraction in parts)
    return [f"{whole}.{rest:0<{places}}" if places and whole else whole for whole, _, rest in parts]
