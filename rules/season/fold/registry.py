"""Finding the fold of an event."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args, get_type_hints

from msgspec.structs import asdict

from rules.core.events import Event
from rules.season import inputs
from rules.season.state import (
    League,
)

F = TypeVar("F", bound=Callable[[League, int, Any], None])


_FOLDS: dict[type[Event], Callable[[League, int, Any], None]] = {}


def found(event: inputs.LeagueFounded) -> League:
    """Return a league as it stands after its first event."""
    return League(**asdict(event))


def fold(league: League, seq: int, event: Event) -> None:
    """Apply event number `seq`. Rolls, and events that are only for the record, change nothing."""
    if apply := _FOLDS.get(type(event)):
        apply(league, seq, event)


def folds(apply: F) -> F:
    """Register a function as the fold of the event, or the events, that it takes."""
    taken = get_type_hints(apply)["event"]
    _FOLDS.update(dict.fromkeys(get_args(taken) or [taken], apply))
    return apply
