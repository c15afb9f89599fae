"""A club, a guest or a nation."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.events import ClubId, PlayerId

MISSED_WEEKS = "missed_weeks"
"""The counter of weeks in a row for which a club's present manager has sent no orders."""


ClubKind: TypeAlias = Literal["club", "guest", "nation"]
"""A guest visits for one competition. A nation has no players of its own, and borrows them."""


WithdrawalPolicy: TypeAlias = Literal["caretaker", "forfeit", "expunge"]


class Withdrawal(Struct, kw_only=True):
    policy: WithdrawalPolicy
    event: int
    """The fact that settled it."""


class Club(Struct, kw_only=True):
    id: ClubId
    number: int
    name: str
    division: int
    """Counted from 1, the top. A nation has 0, and a guest that of the clubs it is a match for."""
    kind: ClubKind = "club"
    withdrawn: Withdrawal | None = None
    """Set if it plays no more. It leaves when the next season opens."""
    linked: tuple[ClubId, ...] = ()
    """The clubs whose managers may come to run this nation."""
    selectors: tuple[ClubId, ...] = ()
    """Those that are in line for it now. See `League.run_by`."""
    swapped_in: int | None = None
    """The season in which this club last swapped its nation for another."""
    balance: int = 0
    squad: list[PlayerId] = []
    """In number order."""
    placeholders: tuple[PlayerId, ...] = ()
    """The players that the dice made for it, until it first plays or lends any to a nation."""
    counters: dict[str, int] = {}
    """The sport's running figures, such as morale. One that is left out is 0."""
    managed: bool = False
    """Whether a person runs it. Only then can it miss its orders."""
    last_orders: str | None = None
    standing_seal: str | None = None
    """The salted hash of the orders that stand in for any that its manager fails to send."""

    @property
    def is_member(self) -> bool:
        """Whether it is really in the league: no guest or nation, and not withdrawn."""
        return self.kind == "club" and not self.withdrawn

    @property
    def is_expunged(self) -> bool:
        return self.withdrawn is not None and self.withdrawn.policy == "expunge"
