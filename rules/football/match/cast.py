"""What a match's clubs and players are called in an account of it."""

from typing import Self

from rules.core.cast import Names, Side
from rules.core.events import Event, PlayerId, Who
from rules.football.match.facts import SideLinedUp
from rules.football.match.opening import Opening
from rules.football.sheet import Player


class Cast(Names):
    def __init__(self, home: Side, away: Side) -> None:
        super().__init__(home, away)
        self.players: dict[PlayerId, Player] = {}
        """With their hidden ratings. A cast that is made for the public has none."""

    @classmethod
    def from_sheets(cls, opening: Opening) -> Self:
        cast = cls(opening.home, opening.away)
        for side in (opening.home, opening.away):
            cast.introduce(side.club, ((each.id, each.name) for each in side.sheet.players))
            cast.players |= {player.id: player for player in side.sheet.players}
        return cast

    def see(self, event: Event) -> None:
        if isinstance(event, SideLinedUp):
            listed = (*event.starters, *event.bench)
            self.introduce(event.club, ((each.player, each.name) for each in listed))

    def name(self, who: Who) -> str:
        return self.names.get(who, f"player {who}")

    def full(self, who: Who) -> str:
        """Return a club's name, or a player's name with his club's."""
        club = self.club_of.get(who)
        return f"{self.name(who)} of {self.name(club)}" if club else self.name(who)
