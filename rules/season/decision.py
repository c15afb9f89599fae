"""How a league deals with one kind of input."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


class Decision(NamedTuple):
    """Either part may raise `Refused`, after which the league in memory is thrown away."""

    check: Callable[[League, Any], None] | None = None
    """Sees the league before the input is folded."""
    follow: Callable[[Office, Sport, Any], None] | None = None
    """Rolls and notes what the input leads to."""
