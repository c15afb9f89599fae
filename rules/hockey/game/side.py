"""One team as it is during a game."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rules.core.events import PlayerId
from rules.hockey.charts import HockeyCharts
from rules.hockey.game.opening import Opening, Team
from rules.hockey.game.penalty_box import PenaltyBox
from rules.hockey.game.players import Goalie, Player, Skater
from rules.hockey.game.rota import Rota
from rules.hockey.game.unit import FULL_STRENGTH, Unit
from rules.hockey.orders import Reshuffle
from rules.hockey.z_chart import ZEffects

_Groups: TypeAlias = list[tuple[Skater, ...]]

_MOST_UNITS_KEPT = 500


class Side:
    # Without slots, Python is slower to read an object that has so many attributes.
    __slots__ = (
        "backup", "box", "club", "empty_net", "goalie", "goals", "has_oxygen_chamber", "killing",
        "lines", "manpower", "on_power_play", "on_record", "orders", "other", "outnumbered",
        "pairs", "penalty_kill", "penalty_kill_turn", "players", "power_play", "power_play_turn",
        "pulling", "referee_against", "regulars", "rota", "skaters", "starter", "strength", "style",
        "unit", "units", "venue",
    )  # fmt: skip

    other: "Side"
    rota: Rota
    lines: _Groups
    """For this period, best first, as are the pairs."""
    pairs: _Groups
    unit: Unit
    manpower: str
    """As in "5v4", this side first. An extra attacker counts, up to five."""

    def __init__(self, team: Team, venue: int, z_chart: ZEffects) -> None:
        self.club = team.club
        self.orders = orders = team.orders
        self.venue = venue
        """The percentage by which the rink alters its goal numbers."""
        self.has_oxygen_chamber = team.club in z_chart.oxygen_chambers
        self.referee_against = team.club == z_chart.referee_against
        altered = {each.player: each for each in z_chart.altered}
        self.skaters = {
            each.id: Skater(each, self, altered.get(each.id)) for each in team.sheet.skaters
        }
        goalies = (Goalie(each, self) for each in team.sheet.goalies)
        self.starter, self.backup = sorted(goalies, key=lambda each: each.id != orders.goalie)
        self.players: list[Player] = [*self.skaters.values(), self.starter, self.backup]
        self.power_play = self._named(orders.power_play)
        self.penalty_kill = self._named(orders.penalty_kill)
        later = (orders.third_period, orders.overtime)
        self.regulars = {each: self._regulars(each) for each in (None, *later)}
        """Its lines and pairs, by the reshuffle that is in force."""
        self.units: dict[tuple[Skater, ...], Unit] = {}

    def start_game(self) -> None:
        """Set all that a game changes, so that one `Side` can play any number of them."""
        for player in self.players:
            player.start_game()
        if len(self.units) > _MOST_UNITS_KEPT:
            self.units.clear()
        self.goals = 0
        self.box = PenaltyBox()
        self.goalie = self.starter
        """He stays the goalie of record while he is on the bench for an extra attacker."""
        self.style = self.orders.style.normal
        self.pulling = False
        """Whether the coach wants his goalie out, late in the game."""
        self.empty_net = False
        self.strength = FULL_STRENGTH
        """The skaters that penalties allow it."""
        self.on_power_play = False
        """Whether that is more than they allow the other side."""
        self.outnumbered = False
        """Whether it has fewer skaters, counting any extra attacker."""
        self.killing = False
        """Whether penalties leave it short, and an extra attacker has not made that good."""
        self.power_play_turn = 1
        """Which of the first two units is on, or was on last. So too for the penalty kill."""
        self.penalty_kill_turn = 1
        self.on_record: object = None
        """The skaters and goalie that the log shows."""

    def _regulars(self, later: Reshuffle | None) -> tuple[_Groups, _Groups]:
        lines, pairs = self._named(self.orders.lines), self._named(self.orders.pairs)
        if later:
            lines[:-1], pairs[:-1] = self._named(later.lines), self._named(later.pairs)
        return lines, pairs

    def _named(self, units: Iterable[Sequence[PlayerId]] | None) -> _Groups:
        skater = self.skaters.__getitem__
        return [tuple(map(skater, unit)) for unit in units or ()]

    @property
    def lead(self) -> int:
        return self.goals - self.other.goals

    @property
    def spare_goalie(self) -> Goalie | None:
        spare = self.backup if self.goalie is self.starter else self.starter
        return None if spare.out else spare

    def standing(self) -> list[Skater]:
        """Return the skaters on the ice, less any who has just been hurt."""
        return [skater for skater in self.unit.skaters if not skater.out]

    def can_lose(self, player: Player) -> bool:
        """The last goalie left stays in, whatever happens to him."""
        return player is not self.goalie or self.spare_goalie is not None

    def lose(self, player: Player) -> None:
        if player is self.goalie:
            self.goalie = self.spare_goalie or self.goalie
        player.set_out(True)


def meet(opening: Opening, charts: HockeyCharts) -> tuple[Side, Side]:
    """Return the home side and the visitors."""
    venue, neutral, z_chart = (
        charts.shots.modifiers,
        opening.occasion.neutral,
        opening.occasion.z_chart,
    )
    home = Side(opening.home, 100 if neutral else venue.venue_home, z_chart)
    away = Side(opening.away, 100 if neutral else venue.venue_away, z_chart)
    home.other, away.other = away, home
    return home, away
