"""A review's faults and warnings, each set beside the box that it is about."""

import re
from collections.abc import Iterable

from league.pages.manager.filling import Filling
from league.pages.manager.parts import Note, Part
from league.pages.manager.places import outwards
from rules.core.errors import Refused
from rules.season.sport import Caution

_PLACE = re.compile(r"\b\w+(\.\w+|\[\d+\])*")
_MENTION = re.compile(rf"(?<=\bat ){_PLACE.pattern}")
_FOR_PROGRAMMERS = {
    re.compile(r"^It is missing\..*"): "Fill this in.",
    re.compile(r", with no quotation marks"): "",
}


class Verdict:
    def __init__(self, filling: Filling) -> None:
        self._filling = filling
        self.whole = Part(id="verdict", place="", label="")

    def refuse(self, refusal: Refused) -> None:
        for fault in refusal.faults:
            self._note(fault.place, Note(self._reworded(fault.message), is_fault=True))
        if not refusal.faults:
            self.whole.notes.append(Note(refusal.message, is_fault=True))

    def warn(self, cautions: Iterable[Caution]) -> None:
        for each in cautions:
            self._note(each.field, Note(self._reworded(each.message), False, each.fine))

    @property
    def parts(self) -> list[Part]:
        return [part for part in (self.whole, *self._filling.parts()) if part.notes]

    @property
    def faults(self) -> int:
        return sum(note.is_fault for part in self.parts for note in part.notes)

    @property
    def warnings(self) -> int:
        return sum(not note.is_fault for part in self.parts for note in part.notes)

    @property
    def fines(self) -> int:
        return sum(note.fine for part in self.parts for note in part.notes)

    def _note(self, place: str, note: Note) -> None:
        homes = self._filling.homes
        home = next((homes[each] for each in outwards(place) if each in homes), self.whole)
        home.notes.append(note)

    def _reworded(self, message: str) -> str:
        homes = self._filling.homes
        for pattern, plain in _FOR_PROGRAMMERS.items():
            message = pattern.sub(plain, message)
        return _MENTION.sub(
            lambda named: f"“{homes[named[0]].label}”" if named[0] in homes else named[0], message
        )
