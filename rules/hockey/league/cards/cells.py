"""The cells of a statistics file that are more than a number: positions, times and shares."""

import re
from decimal import Decimal

POSITIONS = {
    spelling: position
    for position, spellings in {
        "C": "c center centre",
        "LW": "l lw leftwing",
        "RW": "r rw rightwing",
        "F": "f w fwd forward wing winger",
        "D": "d ld rd def defense defence defenseman defenceman",
        "G": "g goalie goaltender goal",
    }.items()
    for spelling in spellings.split()
}
_CLOCK = re.compile(r"(\d{1,5}):([0-5]\d)(?::00)?")
_THOUSANDS = re.compile(r"[1-9][, ]\d{3}(?!\d)")
_EITHER_WAY = re.compile(r"[1-9]\.\d{3}")
_NUMBER = re.compile(r"\d{0,5}\.\d{1,20}|\d{1,5}")


def position(text: str) -> str:
    """Of several positions, the first counts.

    >>> position("C/R"), position("Left Wing")
    ('C', 'LW')
    """
    parts = re.split(r"[/,;|]", re.sub(r"[\s.]", "", text.casefold()))
    if not all(part in POSITIONS for part in parts):
        raise ValueError("one of C, L, R, F and D, or two of them, such as C/R")
    return POSITIONS[parts[0]]


def seconds(text: str) -> int:
    """Read minutes. A spreadsheet may have taken 18:30 for a time of day, and saved 18:30:00.

    >>> seconds("18:30"), seconds("18.5"), seconds("1,200")
    (1110, 1110, 72000)
    """
    plain = text[0] + text[2:] if _THOUSANDS.match(text) else text
    if clock := _CLOCK.fullmatch(plain):
        return 60 * int(clock[1]) + int(clock[2])
    return round(60 * _number(plain, "minutes, such as 18:30 or 18.5"))


def total_seconds(text: str) -> int:
    """Read a season's minutes, in which a point may mark the thousands."""
    if _EITHER_WAY.fullmatch(text):
        raise ValueError(f"{text.replace('.', '')} if the point marks thousands, or else like 2:18")
    return seconds(text)


def percent(text: str) -> Decimal:
    wanted = "a percentage, such as 52.5"
    if (share := _number(text.removesuffix("%").strip(), wanted)) > 100:
        raise ValueError(wanted)
    return share


def _number(text: str, wanted: str) -> Decimal:
    if not _NUMBER.fullmatch(figures := text.replace(",", ".")):
        raise ValueError(wanted)
    return Decimal(figures)
