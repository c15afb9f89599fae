"""Writing only over the version that the writer has seen."""

from msgspec import Struct

from rules.core.errors import Refused

ANY_VERSION = "*"


class Stale(Refused):
    """Someone else has written since the writer last looked."""


class Precondition(Struct, frozen=True, kw_only=True):
    """What `If-Match` and `If-None-Match` ask. A version is the number of an event."""

    one_of: frozenset[str] | None = None
    none_of: frozenset[str] = frozenset()

    def holds(self, version: int | None) -> bool:
        """`version` is None if nothing is stored."""
        names = set() if version is None else {ANY_VERSION, str(version)}
        return not names & self.none_of and (self.one_of is None or bool(names & self.one_of))


ALWAYS = Precondition()
