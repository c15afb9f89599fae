"""A question that a league's own step has put to a club."""

from msgspec import Struct

from rules.core.events import Json
from rules.core.table import Question


class OpenQuestion(Struct, kw_only=True):
    seq: int
    """The event of the league's stream that asked it."""
    question: Question
    """As it was asked. The sport says what its options are now."""
    subject: Json
    """What the sport needs in order to act on the answer."""
    blocks: bool
    """Whether the calendar stands still until it is answered."""
    deadline: str | None = None
    """In ISO 8601. The rules have no clock, so it is given after the question."""
