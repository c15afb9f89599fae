"""How a season ended for each club, and how often it ended so."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.events import ClubId
from rules.season.sport import Sport
from rules.season.state import League

Fate: TypeAlias = Literal["title", "promotion", "play_offs", "relegation"]


class Endings(Struct):
    """What some runs came to, as counts."""

    runs: int = 0
    places: dict[ClubId, list[int]] = {}
    """How often each club came first in its division, second, and so on."""
    fates: dict[Fate, dict[ClubId, int]] = {}

    def add(self, league: League, sport: Sport) -> None:
        """Count a league whose tables are final, play-offs over and `moves` known."""
        self.runs += 1
        for table in league.season.places.values():
            for place, club in enumerate(table):
                self.places.setdefault(club, [0] * len(table))[place] += 1
        for fate, clubs in fates(league, sport).items():
            counts = self.fates.setdefault(fate, {})
            for club in clubs:
                counts[club] = counts.get(club, 0) + 1


def fates(league: League, sport: Sport) -> dict[Fate, Iterable[ClubId]]:
    season = league.season
    # A season that is being closed may have moved its clubs already, but its tables remember.
    was_in = {club: division for division, table in season.places.items() for club in table}
    entrants = (club for each in sport.play_offs(league) for club in each.entrants or ())
    return {
        "title": sport.champions(league),
        "promotion": [club for club, division in season.moves.items() if division < was_in[club]],
        "play_offs": [club for club in entrants if club],
        "relegation": [club for club, division in season.moves.items() if division > was_in[club]],
    }
