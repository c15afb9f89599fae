"""What the parts of the projector have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias, TypeVar, get_type_hints

from rules.core.events import Event
from rules.season.state import League

Seer: TypeAlias = Callable[[Any, int, Any], None]
S = TypeVar("S", bound=Seer)

_TAKES: dict[Seer, Any] = {}


class Part(ABC):
    """Keeps some of a league's rows. It is made before the first event that it might see."""

    def __init__(self, league: League) -> None:
        self._league = league

    @abstractmethod
    def save(self) -> None:
        """Write what the events changed. It is called only once."""

    @classmethod
    def seers(cls, kind: type[Event]) -> Iterator[Seer]:
        """Yield its methods that take such an event, in the order that they are written."""
        methods = (each for each in vars(cls).values() if callable(each) and each in _TAKES)
        return (method for method in methods if issubclass(kind, _TAKES[method]))


def sees(method: S) -> S:
    """Show a part's method each event of the types that it takes, just after that was folded."""
    _TAKES[method] = get_type_hints(method)["event"]
    return method
