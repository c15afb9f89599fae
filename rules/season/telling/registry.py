"""Finding the sentence of an event."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, get_type_hints

from rules.core.events import ClubId, Event, PlayerId
from rules.core.visibility import Sight, masked, redact
from rules.core.words import sentence, words


class Names(Protocol):
    """What a league's readers call the things that its events know by a number or a slug."""

    def club(self, club: ClubId) -> str: ...

    def player(self, player: PlayerId) -> str: ...

    def game(self, game: str) -> str:
        """Such as `Rovers v United in week 3`."""

    def competition(self, competition: str) -> str: ...

    def division(self, number: int) -> str: ...


F = TypeVar("F", bound=Callable[[Any, Names], str])

_TELLERS: dict[type[Event], Callable[[Any, Names], str]] = {}


def tells(teller: F) -> F:
    """Register a function as the sentence of the `event` that it takes.

    Fields that the reader may not see reach it as `WITHHELD`. It need not add a capital or a stop.
    """
    _TELLERS[get_type_hints(teller)["event"]] = teller
    return teller


def has_sentence(kind: type[Event]) -> bool:
    return kind in _TELLERS


def tell(event: Event, names: Names, sight: Sight) -> str | None:
    """Return an event in words, or None if it is hidden from the reader."""
    seen = masked(event, sight)
    if seen is None:
        return None
    teller = _TELLERS.get(type(event))
    return sentence(teller(seen, names) if teller else _from_fields(event, names, sight))


def retold(event: Event, names: Names) -> str:
    """Return the sentence of an event that another holds a copy of, and that is masked with it."""
    return sentence(_TELLERS[type(event)](event, names))


def player_of(club: ClubId, player: PlayerId, names: Names) -> str:
    return f"{names.player(player)} of {names.club(club)}"


def actor(by: str) -> str:
    """Return who did something. The log knows a member only by his number."""
    return by if by.startswith("member") else f"the {by}"


def quoted(reason: str) -> str:
    """Return a person's own words, to end a sentence with."""
    return f'"{sentence(reason)}"'


def _from_fields(event: Event, names: Names, sight: Sight) -> str:
    """Tell an event that has no sentence of its own."""
    lookups: dict[str, Callable[[Any], str]] = {
        "club": names.club,
        "partner": names.club,
        "player": names.player,
        "game": names.game,
    }
    details = [
        f"{words(field)} {lookups.get(field, str)(value)}"
        for field, value in (redact(event, sight) or {}).items()
        if field not in ("rule", "cause") and isinstance(value, int | str) and value != ""
    ]
    title = words(event.type_name())
    return f"{title}: {', '.join(details)}" if details else title
