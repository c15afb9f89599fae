"""Football as the Z-chart's host."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from rules.core.events import ClubId
from rules.football.business.lines import LINE_OF, LINES
from rules.football.league.careers import roll_peak
from rules.football.league.kickoff import side_today
from rules.football.league.laws import laws_of
from rules.football.league.selection import Selection
from rules.football.league.side import natural
from rules.football.league.squads import Nursery, roll_age
from rules.football.league.team_sheets import SKILL
from rules.football.sheet import STARTERS
from rules.season.business.players import pool
from rules.season.office import Office
from rules.season.state import POOL, Fixture, League, Player
from rules.zchart.host import GOALIE, Host

_KINDS = dict(zip(LINES, (GOALIE, "defender", "midfielder", "attacker"), strict=True))
_FREE_AGENTS = 2
"""Of each kind."""
_POOL = "Z7"


class FootballHost(Host):
    ratings = (SKILL,)

    def kind(self, player: Player) -> str:
        return _KINDS[LINE_OF[natural(player)]]

    def fit(self, league: League, fixture: Fixture, club: ClubId, *, chart: bool) -> list[Player]:
        return Selection(league, fixture, league.clubs[club], laws_of(league), chart=chart).fit

    def dressed(self, league: League, fixture: Fixture, club: ClubId) -> list[Player]:
        side = side_today(league, fixture, league.clubs[club])
        return [slot.player for slot in side.starters if slot.player] + side.bench

    def shortfall(self, fit: Sequence[Player]) -> int:
        return max(0, STARTERS - len(fit))

    def pool(self, league: League) -> list[Player]:
        """Those on the transfer list are for sale, and not for lending."""
        return [player for player in pool(league) if not league.business.is_listed(player.id)]

    def stock_pool(self, office: Office) -> None:
        """Free agents are made as the transfer list's players are, and stay until they retire."""
        present = Counter(map(self.kind, self.pool(office.league)))
        nursery = Nursery(office)
        for line, kind in _KINDS.items():
            for _ in range(_FREE_AGENTS - present[kind]):
                who, positions = nursery.next_number, line.positions
                place = office.roll("position", sides=len(positions), who=who, rule=_POOL)
                age, peak = roll_age(office, who=who), partial(roll_peak, office)
                nursery.make(POOL, positions[place - 1], age, peak, rule=_POOL)


HOST = FootballHost()
