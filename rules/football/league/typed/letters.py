"""The email around a team sheet: its quoting, headers, greetings and small talk."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from rules.football.league.typed.players import Squad
from rules.football.league.typed.words import DASHES, POSITIONS, STYLES, TACTICS, squashed, words
from rules.football.positions import STYLE_NAMES, TACTIC_NAMES

_QUOTING = re.compile(r"^[\s>\u200b\ufeff]*")
_BULLET = re.compile(rf"^[\s\u2022\u00b7|=_+{DASHES}]+")
_COMMENT = re.compile(r"#(?!\s*\d)")
_HEADER = re.compile(
    r"(from|to|cc|bcc|date|sent|subject|reply-to)\s*:|on\s.*wrote:$", re.IGNORECASE
)
_GREETING = re.compile(
    r"(hi|hello|hey|dear|howzit|(good )?(morning|afternoon|evening))\b", re.IGNORECASE
)
_SIGN_OFF = re.compile(
    r"((kind|best|warm) )?regards|cheers|(many )?thanks|thank you|best wishes|all the best"
    r"|good luck|yours( sincerely| faithfully)?|groete",
    re.IGNORECASE,
)
_SIGNED = re.compile(r", ?\w")
"""The name follows the farewell on the same line."""
_KEYWORDS = ("captain", "style", "tactic", "bench", "marker", "grudge", "boost", "nonce")
_ORDER_WORDS = {*_KEYWORDS, "capt", "skipper", "sub", "substitute", "reserve", "marking"}
_CODES = {*STYLE_NAMES, *TACTIC_NAMES}
_PLAYS = [name.removeprefix("The ") for name in (STYLE_NAMES | TACTIC_NAMES).values()]
_SHORT = 3
"""The most words in a line that is only a name, or a label and a code."""


class Line(NamedTuple):
    number: int
    text: str
    typed: str
    """The line with only its quoting taken off."""
    after_gap: bool
    courtesy: bool
    """It is a header, a greeting or a signature, whoever it may name."""

    @property
    def place(self) -> str:
        return f"line {self.number}"

    @property
    def short(self) -> bool:
        return len(words(self.text)) <= _SHORT


def lines_of(letter: str) -> Iterator[Line]:
    """Yield the lines that say something. Blank lines, rules and comments do not."""
    gap = signing = False
    for number, raw in enumerate(letter.split("\n"), start=1):
        typed = _QUOTING.sub("", raw).rstrip()
        text = _BULLET.sub("", _visible(typed).replace("*", "")).strip()
        if _COMMENT.match(text):
            continue
        if not words(text):
            gap, signing = gap or not typed, signing or (gap and typed == "--")
            continue
        farewell = _SIGN_OFF.match(text)
        salute = farewell or _GREETING.match(text)
        courtesy = bool(_HEADER.match(text)) or (
            bool(salute or signing) and _is_a_name(text[salute.end() :] if salute else text)
        )
        yield Line(number, text, typed, gap, courtesy)
        gap, signing = False, bool(farewell and not _SIGNED.match(text, farewell.end()))


class Suspicion:
    """Tells small talk from a line that may be an order."""

    def __init__(self, squads: Sequence[Squad]) -> None:
        self._clubs = [" ".join(words(squad.club)) for squad in squads]
        names = [words(player.name) for squad in squads for player in squad.players]
        self._surnames = sorted({name[-1] for name in names if name})
        self._names = {*self._surnames, *(word for name in names for word in name if word[3:])}

    def names_a_club(self, line: Line) -> bool:
        return self._without_clubs(line) != words(line.text)

    def may_be_an_order(self, line: Line) -> bool:
        said = self._without_clubs(line)
        codes = _CODES.intersection(re.findall(r"\w+", line.text))
        return bool(
            self._names.intersection(said)
            or _has_order_word(said)
            or any(code.lower() in said for code in codes)
            or any(f" {' '.join(words(play))} " in f" {' '.join(said)} " for play in _PLAYS)
            or squashed(line.text) in STYLES | TACTICS
            or (said and ":" in line.text and _is_near(said[0], _KEYWORDS))
            or (line.short and any(_is_near(word, [*_KEYWORDS, *self._surnames]) for word in said))
        )

    def _without_clubs(self, line: Line) -> list[str]:
        said = f" {' '.join(words(line.text))} "
        for club in self._clubs:
            said = said.replace(f" {club} ", " ")
        return said.split()


def _visible(text: str) -> str:
    shown = (each for each in text if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(shown)).split())


def _is_a_name(text: str) -> bool:
    said = words(text)
    plays = any(len(word) > 1 and word in POSITIONS for word in said)
    ordering = _has_order_word(said) or _CODES.intersection(text.split()) or ":" in text[:-1]
    ordering = ordering or "".join(said) in STYLES | TACTICS
    return len(said) <= _SHORT and not (plays or ordering or {"for", "marks"} & {*said})


def _has_order_word(said: list[str]) -> bool:
    return any(word.removesuffix("s") in _ORDER_WORDS for word in said)


def _is_near(word: str, known: Sequence[str]) -> bool:
    return word != "mark" and bool(get_close_matches(word, known, n=1, cutoff=0.75))
