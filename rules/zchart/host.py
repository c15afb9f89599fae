"""What the chart asks of a sport."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Protocol

from rules.core.events import ClubId
from rules.season.office import Office
from rules.season.state import Fixture, League, Player

GOALIE = "goalie"
"""The kind of player who is no skater."""


class Host(Protocol):
    """A sport that subclasses this needs the last four only if its chart has their events."""

    ratings: Collection[str]
    """Those that the chart may change."""
    has_periods: bool = False

    def kind(self, player: Player) -> str:
        """Return `GOALIE`, or the part of the team that he belongs to."""

    def fit(self, league: League, fixture: Fixture, club: ClubId, *, chart: bool) -> list[Player]:
        """Return those who could play, with or without what the chart has done to them."""

    def dressed(self, league: League, fixture: Fixture, club: ClubId) -> list[Player]:
        """Return the league's own players who would be in the line-up now, reserves included."""

    def shortfall(self, fit: Sequence[Player]) -> int:
        """Return how many more players a team would need to start a game with its own."""

    def pool(self, league: League) -> list[Player]:
        """Return those who have no team, and could be lent to one."""

    def stock_pool(self, office: Office) -> None:
        """Make players for the pool, if the sport's leagues do not keep it stocked themselves."""
        return

    def starters(self, league: League, fixture: Fixture, club: ClubId) -> list[Player]:
        return self.dressed(league, fixture, club)

    def temper(self, player: Player) -> int:
        """The higher it is, the sooner he fights."""
        return 0

    def birthplace(self, player: Player) -> str:
        return ""

    def merit(self, league: League, player: Player) -> Fraction | None:
        """Return how well he has played this season, for his kind. None if he has not played."""
        return None
