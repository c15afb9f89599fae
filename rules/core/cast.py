"""What the clubs and players of a game between two sides are called."""

from collections.abc import Iterable
from typing import Protocol

from rules.core.events import ClubId, PlayerId, Who


class Side(Protocol):
    @property
    def club(self) -> ClubId: ...

    @property
    def name(self) -> str: ...


class Names:
    """It starts with the clubs, and learns each player as he is introduced."""

    def __init__(self, home: Side, away: Side) -> None:
        self._clubs = home.club, away.club
        alike = home.name == away.name
        self.home = f"{home.name} (home)" if alike else home.name
        self.away = f"{away.name} (away)" if alike else away.name
        self.names: dict[Who, str] = {home.club: self.home, away.club: self.away}
        self.club_of: dict[Who, ClubId] = {}

    def introduce(self, club: ClubId, players: Iterable[tuple[PlayerId, str]]) -> None:
        for player, name in players:
            self.names[player], self.club_of[player] = name, club

    def sides_of(self, who: Who) -> tuple[ClubId, ClubId]:
        """Return the club that `who` is or plays for, and then the other."""
        home, away = self._clubs
        return (home, away) if self.club_of.get(who, who) == home else (away, home)
