"""How the rules say no."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice

from msgspec import Struct

from rules.core.limits import MOST_FAULTS


class Fault(Struct, frozen=True):
    """One thing that is wrong, and where: a field (`starters[3].player`) or a line of a file."""

    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


_MORE = Fault("", f"There are more faults than these {MOST_FAULTS:,}.")
_MOST_SUGGESTIONS = 50
_LONGEST_MISSPELLING = 200


class Refused(Exception):
    """Bad input. `code` is stable, and `message` says what to do next."""

    def __init__(self, code: str, message: str, faults: Iterable[Fault] = ()) -> None:
        self.code = code
        self.message = message
        self.faults = tuple(islice(faults, MOST_FAULTS + 1))
        if len(self.faults) > MOST_FAULTS:
            self.faults = (*self.faults[:MOST_FAULTS], _MORE)
        super().__init__(code, message, self.faults)

    def __str__(self) -> str:
        return "\n".join([self.message, *(f"  {fault}" for fault in self.faults)])


class NotFound(Refused):
    """The input names something that does not exist."""


class Conflict(Refused):
    """The input is well formed, but the league is in no state to take it."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return " Did you mean X?" for the known word nearest to `word`, or "" if none is near."""
    if len(word) > _LONGEST_MISSPELLING:
        return ""
    spellings = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold(), spellings, n=1)
    return f' Did you mean "{spellings[nearest[0]]}"?' if nearest else ""


class Suggester:
    """Suggests for the first few words that it is given, since each costs a pass over `known`."""

    def __init__(self, known: Collection[str]) -> None:
        self._known = known
        self._made: dict[str, str] = {}

    def __call__(self, word: str) -> str:
        if word not in self._made and len(self._made) < _MOST_SUGGESTIONS:
            self._made[word] = suggestion(word, self._known)
        return self._made.get(word, "")
