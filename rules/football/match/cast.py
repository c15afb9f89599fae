"""What a match's clubs and players are called in an account of it."""

from rules.core.events import Who
from rules.football.match.opening import Opening


class Cast:
    def __init__(self, opening: Opening) -> None:
        home, away = opening.home, opening.away
        alike = home.name == away.name
        self.home = f"{home.name} (home)" if alike else home.name
        self.away = f"{away.name} (away)" if alike else away.name
        self.players = {player.id: player for side in (home, away) for player in side.sheet.players}
        self._names: dict[Who, str] = {home.club: self.home, away.club: self.away}
        self._names |= {number: player.name for number, player in self.players.items()}
        self._clubs: dict[Who, str] = {
            player.id: self._names[side.club]
            for side in (home, away)
            for player in side.sheet.players
        }

    def name(self, who: Who) -> str:
        return self._names.get(who, f"player {who}")

    def full(self, who: Who) -> str:
        """Return a club's name, or a player's name with his club's."""
        return f"{self.name(who)} of {self._clubs[who]}" if who in self._clubs else self.name(who)
