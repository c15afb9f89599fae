"""One team as it is during a game."""

from collections.abc import Iterable, Sequence

from rules.core.events import PlayerId
from rules.hockey.game.opening import Team
from rules.hockey.game.penalty_box import PenaltyBox
from rules.hockey.game.players import Goalie, Player, Skater
from rules.hockey.game.rota import Rota
from rules.hockey.game.unit import FULL_STRENGTH, Unit
from rules.hockey.z_chart import ZEffects


class Side:
    other: "Side"
    rota: Rota
    lines: list[tuple[Skater, ...]]
    """For this period, best first, as are the pairs."""
    pairs: list[tuple[Skater, ...]]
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
        self.power_play = self.named(orders.power_play)
        self.penalty_kill = self.named(orders.penalty_kill)

        self.goals = 0
        self.box = PenaltyBox()
        self.goalie = self.starter
        """He stays the goalie of record while he is on the bench for an extra attacker."""
        self.style = orders.style.normal
        self.pulling = False
        """Whether the coach wants his goalie out, late in the game."""
        self.empty_net = False
        self.strength = FULL_STRENGTH
        """The skaters that penalties allow it."""
        self.outnumbered = False
        """Whether it has fewer skaters, counting any extra attacker."""
        self.power_play_turn = 1
        """Which of the first two units is on, or was on last. So too for the penalty kill."""
        self.penalty_kill_turn = 1
        self.units: dict[tuple[Skater, ...], Unit] = {}
        self.on_record: object = None
        """The skaters and goalie that the log shows."""

    def named(self, units: Iterable[Sequence[PlayerId]] | None) -> list[tuple[Skater, ...]]:
        return [tuple([self.skaters[player] for player in unit]) for unit in units or ()]

    @property
    def lead(self) -> int:
        return self.goals - self.other.goals

    @property
    def on_power_play(self) -> bool:
        return self.strength > self.other.strength

    @property
    def killing(self) -> bool:
        """Whether penalties leave it short, and an extra attacker has not made that good."""
        return self.outnumbered and self.strength < self.other.strength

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
        player.out = True
