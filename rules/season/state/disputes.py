"""What a league remembers of a dispute, until it is closed."""

from msgspec import Struct

from rules.core.events import ClubId


class OpenDispute(Struct, kw_only=True):
    club: ClubId
    subject: str
    comments: dict[str, int] = {}
    """How many each person has made."""
