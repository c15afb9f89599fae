"""Trying a ruling on a copy of a league, with dice that are nobody's, to see what it would do."""

from typing import NamedTuple

from rules.core.events import ClubId, Event
from rules.season.clerk import LiveClerk
from rules.season.rulings.acts import Ruling
from rules.season.state import League


class Trial(NamedTuple):
    ruling: Ruling
    before: League
    after: League
    events: list[Event]

    @property
    def rolled(self) -> bool:
        """Whether it needs dice. What they decide here is not what the league's own will."""
        return self.after.steps_rolled != self.before.steps_rolled


class _EmptyVault:
    """It knows none of the league's secrets, so no preview can give one away."""

    def secret(self, subject: str) -> bytes:
        return bytes(32)

    take_secret = secret

    def seal(self, subject: str, club: ClubId, text: str) -> str:
        raise LookupError("A ruling seals nothing.")

    def sealed(self, subject: str, club: ClubId) -> tuple[str, str]:
        raise LookupError("A ruling reads nothing that is sealed.")

    unseal = sealed


def try_out(ruling: Ruling, clerk: LiveClerk) -> Trial:
    """No game is played, even one that the ruling starts. Raises `Refused` as the ruling would."""
    deputy = clerk.deputy(_EmptyVault())
    deputy.enter(ruling)
    return Trial(ruling, clerk.league, deputy.league, deputy.table.events)
