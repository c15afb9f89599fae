"""How the command line and the pages write a sport's names and figures."""

from decimal import Decimal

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
