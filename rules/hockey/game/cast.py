"""What the play-by-play knows of a game: its names, and who is on the ice."""

from typing import Self

from rules.core.cast import Names, Side
from rules.core.events import Event, PlayerId, Who
from rules.hockey.game.facts import TeamDressed
from rules.hockey.game.opening import Opening
from rules.hockey.sheet import Skater


class Cast(Names):
    def __init__(self, home: Side, away: Side) -> None:
        super().__init__(home, away)
        self.skaters: dict[PlayerId, Skater] = {}
        """With their cards. A cast that is made for the public has none."""
        self.rival = {home.club: away.club, away.club: home.club}
        self.goals = {home.club: 0, away.club: 0}
        self.on_ice: dict[Who, tuple[PlayerId, ...]] = {}

    @classmethod
    def from_sheets(cls, opening: Opening) -> Self:
        cast = cls(opening.home, opening.away)
        for team in (opening.home, opening.away):
            cast.introduce(team.club, ((each.id, each.name) for each in team.sheet.players))
            cast.skaters |= {skater.id: skater for skater in team.sheet.skaters}
        return cast

    def see(self, event: Event) -> None:
        if isinstance(event, TeamDressed):
            listed = (*event.skaters, *event.goalies)
            self.introduce(event.club, ((each.player, each.name) for each in listed))

    def name(self, who: Who) -> str:
        return self.names.get(who, "The referee")

    def full(self, who: Who) -> str:
        """Return a team's name, or a player's followed by his team's."""
        club = self.club_of.get(who)
        return f"{self.name(who)} ({self.name(club)})" if club else self.name(who)

    def listed(self, players: tuple[PlayerId, ...]) -> str:
        return ", ".join(map(self.name, players))

    def score(self) -> str:
        return ", ".join(f"{self.name(club)} {goals}" for club, goals in self.goals.items())
