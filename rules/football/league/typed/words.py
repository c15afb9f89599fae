"""The words of a team sheet, whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar, cast

from rules.football.league.columns import PLAYER_COLUMNS
from rules.football.positions import (
    ATTACKERS,
    DEFENDERS,
    MIDFIELDERS,
    STYLE_NAMES,
    TACTIC_NAMES,
    Position,
)

C = TypeVar("C", bound=str)

DASHES = r"\-\u2010-\u2015\u2212"
"""For use inside a pattern's square brackets."""

_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Return the words of a text in their plainest form.

    >>> words("Joaquín O'Dwyer-Finch")
    ['joaquin', 'odwyer', 'finch']
    """
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    return _WORD.findall("".join(each for each in letters if not unicodedata.combining(each)))


def squashed(text: str) -> str:
    return "".join(words(text))


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def _spellings(names: Mapping[C, str]) -> dict[str, C]:
    """A code, its name, or both, as in "LB (Long Ball)"."""
    return {
        squashed(spelling): code
        for code, full in names.items()
        for name in (full, full.removeprefix("The "), full.replace("Defence", "Defense"))
        for spelling in (code, name, code + name, name + code)
    }


STYLES = _spellings(STYLE_NAMES)
TACTICS = _spellings(TACTIC_NAMES)
POSITIONS = {
    squashed(spelling): cast(Position, position)
    for column in PLAYER_COLUMNS
    if column.key == "position"
    for spelling, position in column.choices.items()
}

_GROUPS: dict[str, tuple[Position, ...]] = {
    "team teamsheet side starters startingxi starting11 startingeleven xi lineup startinglineup"
    " firstxi players": (),
    "goal ingoal keepers goalkeepers": ("GK",),
    "defence defense defenders backs def": DEFENDERS,
    "midfield midfielders mid": MIDFIELDERS,
    "attack attackers forwards strikers upfront att": ATTACKERS,
}
HEADINGS = {position: (code,) for position, code in POSITIONS.items()} | {
    heading: positions for headings, positions in _GROUPS.items() for heading in headings.split()
}
"""What may stand over some starters, and the positions that it allows them. None means any."""

NOTHING = ("", "no", "none", "nil", "na")
ANSWERS = dict.fromkeys(("yes", "y", "true", "on", "yesplease"), True) | dict.fromkeys(
    ("no", "n", "false", "off", "none", "nothanks"), False
)
