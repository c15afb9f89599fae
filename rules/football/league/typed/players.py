"""Reading a player as a manager types him: "GK A. Botha", "7. botha (gk)" or "#17"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.errors import suggestion
from rules.football.league.names import spelling
from rules.football.league.side import natural
from rules.football.league.typed.words import DASHES, POSITIONS, quoted, squashed, words
from rules.football.positions import Position
from rules.season.state import Player

STAND_IN = "stand-in"

_LONGEST_ENTRY = 150
_NUMBERING = re.compile(rf"(\d{{1,2}})(?:\s*[.):{DASHES}]+\s*|\s+)(?=\S)")
_NUMBER = re.compile(r"#\s*(\d{1,9})\b")
_CAPTAIN = re.compile(r"[(\[]\s*(?:c|capt?|captain)\.?\s*[)\]]|\bcapt(?:ain)?\b\.?", re.IGNORECASE)
_BREAK = re.compile(rf"[\s.,:=|()\[\]{DASHES}]+")
_FIRM_BREAK = re.compile(rf"[:=|()\[\]{DASHES}]")
_DOUBT = re.compile(r"[?~/]")


class Reading(NamedTuple):
    player: Player | None
    """None for a stand-in."""
    plays: Position | None


class Entry(NamedTuple):
    """One player's place on a sheet. It is understood if it has exactly one reading."""

    readings: list[Reading]
    problem: str
    """What to tell the manager if it is not."""
    plays: Position | None = None
    """The position that it seems to give, even if the name is not known."""
    numbering: int | None = None
    captain: bool = False

    def playing(self, plays: Position | None) -> "Entry":
        readings = [reading._replace(plays=plays) for reading in self.readings]
        return self._replace(readings=readings, plays=plays)


class Squad:
    def __init__(self, club: str, players: Sequence[Player]) -> None:
        self.club = club
        self.players = players
        self._words = [(player, words(player.name)) for player in players]

    def entry(self, text: str) -> Entry:
        """Read a name, with any numbering, position and captain's mark around it."""
        text, captain = _CAPTAIN.subn(" ", text)
        numbering = _NUMBERING.match(text := text.strip())
        text = text[numbering.end() :] if numbering else text
        splits = list(_splits(text)) if len(text) <= _LONGEST_ENTRY else []
        readings = {
            (player.id if player else None, plays or (player and natural(player))): Reading(
                player, plays
            )
            for name, plays in splits
            # In "12 13" the first is no numbering, and the second is not the only player.
            if plays or not (numbering and name.isdigit())
            for player in self._meant(name)
        }
        name, plays = next((split for split in splits if split[1]), (text, None))
        found = list(readings.values())
        problem = _ambiguity(text, found) if found else self._stranger(name.strip(" ()[]"))
        return Entry(found, problem, plays, numbering and int(numbering[1]), bool(captain))

    def _meant(self, name: str) -> Sequence[Player | None]:
        if squashed(name) == squashed(STAND_IN):
            return [None]
        if _DOUBT.search(name):
            return []
        given = _NUMBER.search(f"#{name}" if name.isdecimal() else name)
        rest = "" if name.isdecimal() else _NUMBER.sub(" ", name, count=1)
        numbered = [player for player in self.players if given and player.id == int(given[1])]
        if not words(rest):
            return numbered
        named = self._named(rest)
        return [player for player in named if player in numbered] if numbered else named

    def _named(self, name: str) -> list[Player]:
        """Try the name as it is spelt, then without accents, then as a surname and initials."""
        exact, typed = spelling(name), words(name)
        return (
            [player for player in self.players if spelling(player.name) == exact]
            or [player for player, full in self._words if "".join(full) == "".join(typed)]
            or [player for player, full in self._words if _is_short_for(typed, full)]
        )

    def _stranger(self, name: str) -> str:
        names = [player.name for player in self.players]
        surnames = [each.split()[-1] for each in names]
        hint = suggestion(name[:_LONGEST_ENTRY], names + surnames)
        return f"{self.club} has no player {quoted(name)}.{hint}"


def _splits(text: str) -> Iterator[tuple[str, Position | None]]:
    """Yield each way to take the text as a name and a position. "S Botha" has two."""
    plain = True
    for gap in _BREAK.finditer(text):
        before, after = text[: gap.start()], text[gap.end() :]
        for position, name, end in ((before, after, gap[0]), (after, before, after)):
            plays = POSITIONS.get(squashed(position))
            # "S." is an initial, and so is the H of "W: H. Malan", which is no WH.
            said = words(position)
            initial = any(len(word) == 1 for word in said) and (len(said) > 1 or "." in end)
            if plays and not initial and words(name) and "#" not in position:
                plain = plain and not _FIRM_BREAK.search(gap[0])
                yield name, plays
    if plain:
        yield text, None


def _is_short_for(typed: list[str], full: list[str]) -> bool:
    """Whether `typed` is the surname, alone or with first names or initials on either side."""
    for size in range(1, min(len(typed), len(full)) + 1):
        given, surname = full[:-size], full[-size:]
        for last, first in ((typed[-size:], typed[:-size]), (typed[:size], typed[size:])):
            if last == surname and len(first) <= len(given):
                pairs = zip(first, given, strict=False)
                if all(short in (name, name[0]) for short, name in pairs):
                    return True
    return False


def _ambiguity(text: str, readings: list[Reading]) -> str:
    ways = " or ".join(
        quoted(f"{plays or natural(player)}: {player.name} #{player.id}")
        for player, plays in readings
        if player
    )
    return f"{quoted(text)} can be read in more than one way. Write {ways}."
