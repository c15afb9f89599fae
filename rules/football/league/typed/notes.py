"""Orders as they are taken down from a sheet, with the line that each came from."""

import re
from collections.abc import Mapping

from rules.core.errors import Fault
from rules.core.events import Json
from rules.football.league.typed.letters import Line
from rules.football.league.typed.players import Entry, Squad
from rules.football.league.typed.words import ANSWERS, NOTHING, STYLES, TACTICS, quoted, squashed
from rules.football.positions import Position

UNREAD = 0
"""Holds the place of a player whose name was not understood. No player has this number."""

_MARKS = re.compile(r"\s(?:marks|to mark|will mark|marking)\s", re.IGNORECASE)
ON = re.compile(r"\s(?:on|vs?)\s|-?>|\u2192", re.IGNORECASE)
"""What may stand for "marks" under the heading of markers."""


def is_marking(text: str) -> bool:
    return bool(_MARKS.search(text))


class Notes:
    def __init__(self, ours: Squad, theirs: Squad | None) -> None:
        self.orders: Json = {"starters": [], "bench": [], "markers": []}
        self.places: dict[str, str] = {}
        self.faults: list[Fault] = []
        self._ours, self._theirs = ours, theirs

    def fault(self, line: Line, message: str) -> None:
        self.faults.append(Fault(line.place, message))

    def set(self, line: Line, field: str, value: object) -> None:
        if self.orders.setdefault(field, value) != value:
            self.fault(line, f"A different {field} is given at {self.places[field]}. Keep one.")
        self.places.setdefault(field, line.place)

    def setting(self, line: Line, field: str, typed: str) -> None:
        """Take down a style, tactic, captain, grudge card or boost."""
        codes: Mapping[str, str] = STYLES if field == "style" else TACTICS
        if field == "captain":
            self.set(line, field, self._player(line, self._ours.entry(typed)))
        elif field in ("style", "tactic"):
            # One that is not known goes on as typed, to be refused with the list of codes.
            said = squashed(typed)
            self.set(line, field, None if said in NOTHING else codes.get(said, typed))
        elif squashed(typed) in ANSWERS:
            self.set(line, field, ANSWERS[squashed(typed)])
        else:
            self.fault(line, f'Write "{field.title()}: yes" or "{field.title()}: no".')

    def starter(self, line: Line, entry: Entry, under: tuple[Position, ...]) -> None:
        """`under` has the positions that the heading above him allows."""
        number = self._player(line, entry)
        player, plays = entry.readings[0] if number != UNREAD else (None, entry.plays)
        plays = plays or (under[0] if len(under) == 1 else None)
        if player and under and not plays and player.position not in under:
            self.fault(
                line, f"{player.name} belongs at {player.position}. Say where he is to play."
            )
        self._add(line, "starters", {"player": number, "plays": plays})
        if entry.captain:
            self.set(line, "captain", number)

    def substitute(self, line: Line, entry: Entry) -> None:
        number = self._player(line, entry)
        self._add(line, "bench", number)
        if entry.captain:
            self.set(line, "captain", number)

    def marking(self, line: Line, typed: str) -> None:
        names = (_MARKS if is_marking(typed) else ON).split(typed)
        if self._theirs is None:
            self.fault(line, "Standing orders cannot mark anyone, since the opponents change.")
        elif len(names) != 2:
            self.fault(line, f'{quoted(typed)} is not understood. Write "Botha marks Nel".')
        else:
            marker = self._player(line, self._ours.entry(names[0]))
            target = self._player(line, self._theirs.entry(names[1]))
            self._add(line, "markers", {"marker": marker, "target": target})

    def _add(self, line: Line, field: str, item: object) -> None:
        self.places[f"{field}[{len(self.orders[field])}]"] = line.place
        self.orders[field].append(item)

    def _player(self, line: Line, entry: Entry) -> int | None:
        if len(entry.readings) != 1:
            self.fault(line, entry.problem)
            return UNREAD
        player = entry.readings[0].player
        return player.id if player else None
