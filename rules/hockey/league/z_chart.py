"""Hockey as the Z-chart's host."""

from collections.abc import Sequence
from fractions import Fraction
from typing import get_args

from rules.core.events import ClubId
from rules.hockey import outcome as told
from rules.hockey.cards import PENALTY, Group
from rules.hockey.league.cards.sets import COUNTRY
from rules.hockey.league.dressing import fit_players, sheet_for
from rules.hockey.league.players import GOALIE, group_at, headcount, is_waiting
from rules.hockey.z_chart import Rating
from rules.season.business.players import pool
from rules.season.state import Fixture, League, Player
from rules.zchart.host import Host

_STARTING_SIX: dict[Group, int] = {"forward": 3, "defenseman": 2, "goalie": 1}


class HockeyHost(Host):
    ratings = get_args(Rating)
    has_periods = True

    def kind(self, player: Player) -> str:
        return group_at(player.position)

    def fit(self, league: League, fixture: Fixture, club: ClubId, *, chart: bool) -> list[Player]:
        return fit_players(league, club, chart=chart)

    def dressed(self, league: League, fixture: Fixture, club: ClubId) -> list[Player]:
        named = sheet_for(league, fixture, club).groups
        return [player for player in league.squad(club) if player.id in named]

    def starters(self, league: League, fixture: Fixture, club: ClubId) -> list[Player]:
        orders = sheet_for(league, fixture, club).orders
        assert orders.lines
        assert orders.pairs
        six = (*orders.lines[0], *orders.pairs[0], orders.goalie)
        return [player for player in league.squad(club) if player.id in six]

    def shortfall(self, fit: Sequence[Player]) -> int:
        present = headcount(fit)
        return sum(max(0, needed - present[group]) for group, needed in _STARTING_SIX.items())

    def pool(self, league: League) -> list[Player]:
        return [player for player in pool(league) if not is_waiting(league, player)]

    def temper(self, player: Player) -> int:
        return PENALTY.index(player.card["penalty"])

    def birthplace(self, player: Player) -> str:
        return str(player.hidden.get(COUNTRY, ""))

    def merit(self, league: League, player: Player) -> Fraction | None:
        """A goalie's save percentage, or a skater's points per game, for all his teams."""
        tallies = [
            by_player[player.id]
            for by_club in league.season.tallies.values()
            for by_player in by_club.values()
            if player.id in by_player
        ]

        def total(stat: str) -> int:
            return sum(tally.stats.get(stat, 0) for tally in tallies)

        if player.position == GOALIE:
            out_of = total(told.SHOTS_AGAINST)
            made = out_of - total(told.GOALS_AGAINST)
        else:
            out_of = sum(tally.games for tally in tallies)
            made = total(told.GOALS) + total(told.ASSISTS)
        return Fraction(made, out_of) if out_of else None


HOST = HockeyHost()
