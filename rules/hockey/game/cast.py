"""What the play-by-play knows of a game: its names, and who is on the ice."""

from rules.core.events import ClubId, PlayerId, Who
from rules.hockey.game.opening import Opening
from rules.hockey.sheet import Skater


class Cast:
    def __init__(self, opening: Opening) -> None:
        teams = (opening.home, opening.away)
        suffixes = (" (home)", " (away)") if teams[0].name == teams[1].name else ("", "")
        self._names: dict[Who, str] = {}
        self.club_of: dict[Who, ClubId] = {}
        self.skaters: dict[PlayerId, Skater] = {}
        for team, suffix in zip(teams, suffixes, strict=True):
            self._names[team.club] = team.name + suffix
            self._names |= {player.id: player.name for player in team.sheet.players}
            self.club_of |= {player.id: team.club for player in team.sheet.players}
            self.skaters |= {skater.id: skater for skater in team.sheet.skaters}
        self.rival = {teams[0].club: teams[1].club, teams[1].club: teams[0].club}
        self.goals = {team.club: 0 for team in teams}
        self.on_ice: dict[Who, tuple[PlayerId, ...]] = {}

    def name(self, who: Who) -> str:
        return self._names.get(who, "The referee")

    def full(self, who: Who) -> str:
        """Return a team's name, or a player's followed by his team's."""
        club = self.club_of.get(who)
        return f"{self.name(who)} ({self.name(club)})" if club else self.name(who)

    def listed(self, players: tuple[PlayerId, ...]) -> str:
        return ", ".join(map(self.name, players))

    def score(self) -> str:
        return ", ".join(f"{self.name(club)} {goals}" for club, goals in self.goals.items())


def words(code: object) -> str:
    return str(code).replace("_", " ")
