"""The four kinds of event: inputs, rolls, choices and facts.

Events hold integers and text only. Floats do not survive a change of platform.
"""

from typing import Any, ClassVar, TypeAlias

from msgspec import field

from rules.core.visibility import Audience, ForClub, Public, Record

Json: TypeAlias = dict[str, Any]
"""A sport's own data, which the layers above it store without reading."""

ClubId: TypeAlias = str
"""A club's slug."""

PlayerId: TypeAlias = int
"""A player's number in his league. One who is borrowed for a game has a negative number."""

Who: TypeAlias = PlayerId | ClubId | None


class Event(Record, frozen=True, kw_only=True, tag_field="type", gc=False):
    """One line of a log. Its `tag` is stored, so it outlives any renaming of the class.

    It holds only plain values, which form no cycles, so the garbage collector need not watch it.
    """

    audience: ClassVar[Audience] = Audience.BOOKS

    @classmethod
    def type_name(cls) -> str:
        return str(cls.__struct_config__.tag)


class Input(Event, frozen=True, kw_only=True):
    """Something that came from outside the rules. A replay takes it as given."""


class Fact(Event, frozen=True, kw_only=True):
    """Something that the rules concluded. A replay must conclude the same."""

    rule: Public[str]
    because: Public[tuple[int, ...]] = ()
    """The sequence numbers, in the same stream, of the events that led to this one."""


class Roll(Event, tag="roll", frozen=True):
    """One die. It is hidden, since a roll beside its outcome gives ratings away.

    Most events are rolls, and one is made quicker without keywords.
    """

    purpose: str = field(name="for")
    sides: int
    value: int
    who: Who = None
    at_most: int | None = None
    """Set when the roll succeeds on this number or less."""
    above: int | None = None
    """Set when the roll succeeds on more than this number."""
    rule: str = ""
    by: str = ""
    """Who typed it in, if it does not come from the stream's key."""


class Choice(Event, tag="choice", frozen=True, kw_only=True):
    """A manager's answer to a question that the rules asked in mid-game."""

    audience = Audience.CLUB

    purpose: ForClub[str] = field(name="for")
    club: ForClub[ClubId]
    answer: ForClub[str]
    by: ForClub[str] = ""
    """Who gave it, unless the bot did."""
    missed: ForClub[bool] = False
    """Whether the time for an answer ran out."""


def reference(stream: str, seq: int) -> str:
    """Return `STREAM#SEQ`, which names one event anywhere in a league's history."""
    return f"{stream}#{seq}"
