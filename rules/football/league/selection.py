"""Whom a side may pick for one match, and what keeps the others out."""

from rules.football.competitions.names import WORLD_CUP
from rules.football.competitions.release import is_withheld, lacks_consent
from rules.football.league.counters import STAMINA
from rules.football.league.laws import Laws
from rules.season.counters import count
from rules.season.reported.waiting import earlier_games
from rules.season.state import LEAGUE, AbsenceKind, Club, Fixture, League, Player
from rules.zchart.effects import Sidelines

_WORDS: dict[tuple[AbsenceKind, str | None], tuple[str, str]] = {
    ("injury", None): ("injured", "game"),
    ("suspension", None): ("suspended", "game"),
    ("suspension", LEAGUE): ("barred", "league game"),
    ("suspension", WORLD_CUP): ("suspended", "international"),
}


class Selection:
    """Before kick-off, a player counts as fit if an earlier match will end his absence."""

    def __init__(
        self, league: League, fixture: Fixture, side: Club, laws: Laws, *, chart: bool = True
    ) -> None:
        """With `chart` false, nobody is kept out by the Z-chart."""
        self._sidelines = Sidelines(league, chart=chart)
        self.side = side
        self.squad = league.squad(side.id)
        self._league = league
        self._options = laws.competitions
        self._international = side.kind == "nation"
        self._bans = (WORLD_CUP,) if self._international else (None, fixture.competition)
        self._earlier = [each.competition for each in earlier_games(league, fixture, side.id)]
        self._own_club = league.run_by(side.id) if self._international else None
        self.most_own = self._options.own_internationals
        self.fit = [player for player in self.squad if not self.hindrance(player)]

    def is_own(self, player: Player) -> bool:
        """Whether he plays for the club whose manager runs this nation (rule 5.9)."""
        return player.club == self._own_club

    def reserves(self) -> list[Player]:
        """Return those who can always be called on, since they count against no limit."""
        return [player for player in self.fit if not self.is_own(player)]

    def hindrance(self, player: Player) -> str | None:
        """Say what keeps him out, as the rest of a sentence about him."""
        reason = self._excuse(player)
        if not reason and self._international and is_withheld(self._league, player):
            return "is withheld by his club"
        return reason

    def withheld(self) -> list[Player]:
        """Return those whom nothing but their clubs keeps out."""
        return [each for each in self.squad if self.hindrance(each) and not self._excuse(each)]

    def _excuse(self, player: Player) -> str | None:
        if away := self._sidelines.away(player, after_games=len(self._earlier)):
            return away
        absences = self._sidelines.absences(player)
        for absence in absences:
            kind, only = absence.kind, absence.competition
            games = sum(a.games_left for a in absences if (a.kind, a.competition) == (kind, only))
            served = self._earlier.count(only) if only else len(self._earlier)
            if games > served and (kind == "injury" or only in self._bans):
                state, game = _WORDS[kind, only]
                return f"is {state} for {games} more {game}{'' if games == 1 else 's'}"
        if not (stamina := count(player, STAMINA)):
            return "has no stamina left"
        if self._international and lacks_consent(self._league, player, self._options):
            return f"has only {stamina} SP, and needs his club's consent"
        return None
