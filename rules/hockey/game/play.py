"""The state of a game, which every step of play reads and changes."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from rules.core.events import Fact, Who
from rules.core.live import ResultTable
from rules.core.table import Table, pick
from rules.hockey.charts import HockeyCharts
from rules.hockey.charts.columns import Row
from rules.hockey.charts.numbered import CARDS, Key
from rules.hockey.game.box_score import ENTRIES, Scorer
from rules.hockey.game.incident import Grounds, Incident
from rules.hockey.game.opening import Opening
from rules.hockey.game.players import Player, Skater
from rules.hockey.game.side import Side
from rules.hockey.game.unit import FULL_STRENGTH

T = TypeVar("T")

Step: TypeAlias = Literal[
    "faceoff", "have", "outside_only", "outside", "contested", "inside", "rush", "rebound",
    "loose_zone", "loose_neutral", "forecheck", "dump", "done",
]  # fmt: skip
"""What happens next. Where a chart has a result of the same name, it leads to that step."""

CARD_SECONDS = 40


class Kill(Struct, frozen=True):
    """A short-handed side has earned a card with no play."""

    side: Side
    skater: Skater | None = None
    """Set if he is ragging the puck, with this many `skates` behind him."""
    skates: int = 0


class Play:
    # Without slots, Python is slower to read an object that has so many attributes.
    __slots__ = (
        "_second_die", "after_power_play", "attackers", "away", "card", "carrier", "charts",
        "defenders", "delayed", "endgame_from", "faceoff_cause", "faceoff_due", "faceoff_end",
        "foul", "full_strength", "home", "in_detail", "incident", "kill", "last_goal",
        "lines_stale", "occasion", "options", "period", "review_due", "roll", "scorer", "sides",
        "special_cards", "standins", "steps", "table", "time_up", "touches",
    )  # fmt: skip

    carrier: Skater
    """The attacker who has the puck, in any step that needs one."""

    def __init__(
        self, opening: Opening, charts: HockeyCharts, sides: tuple[Side, Side], table: Table
    ) -> None:
        self.table = table
        self.roll = table.roll
        self.in_detail = not isinstance(table, ResultTable)
        """Whether to note the many facts that have no bearing on the result."""
        self.charts = charts
        self.standins = charts.standins
        self.options = opening.options
        self.occasion = opening.occasion
        self.review_due = opening.occasion.z_chart.video_review
        self.home, self.away = self.sides = sides
        for side in sides:
            side.start_game()
        self.scorer = Scorer()
        self.steps = range(charts.standins.limits.steps_per_card)
        pulls = [CARDS + 1 - side.orders.pull_goalie.cards_left for side in self.sides]
        self.endgame_from = min(charts.standins.orders.late_from_card, *pulls)
        """The first card of the third period at which a coach may play to the score."""

        self.period = 0
        self.card = 0
        """The count of the card in play, from 1."""
        self.full_strength = FULL_STRENGTH
        self.time_up = False
        """Whether the period ends with this chain."""
        self.last_goal = 0
        """The clock at the latest goal of the period."""
        self.special_cards = 0
        """How long the special teams on the ice have been out."""
        self.after_power_play = False
        self.lines_stale = False
        """Whether something has happened that may change who is on the ice."""

        self.attackers, self.defenders = self.sides
        """The side with the puck, and the other."""
        self.touches: list[Player] = []
        self.faceoff_due = False
        self.faceoff_cause = ""
        self.faceoff_end: Side | None = None
        self.incident = Incident()
        self.delayed: Side | None = None
        """The side that has a penalty coming."""
        self.kill: Kill | None = None
        self.foul: tuple[int, ...] = ()
        """During a penalty check, the rolls that have made it a foul."""
        self._second_die: int | None = None

    @property
    def clock(self) -> int:
        """The seconds gone in the period when this card ends."""
        return self.card * CARD_SECONDS

    def note(self, fact: Fact) -> int:
        """Record a fact and enter it in the box score. Mere commentary can go to the table."""
        seq = self.table.note(fact)
        if enter := ENTRIES.get(type(fact)):
            self.scorer.seq = seq
            enter(self.scorer, fact)
        return seq

    def grounds(self, rule: str) -> Grounds:
        """Blame what follows on the latest throw, and on the foul that is being looked at."""
        last = self.table.last
        throw = (last - 1, last) if last == self._second_die else (last,)
        return Grounds(rule, tuple(sorted({*self.foul, *throw})) if self.foul else throw)

    def read(self, key: str | Key, who: Who) -> Row:
        """Roll on a column of a chart, and return the row that the dice hit."""
        column = self.charts.columns[key]
        roll = self.roll(column.purpose, sides=column.sides, who=who, rule=column.rule)
        if column.throw != "one":
            second = self.roll(column.purpose, sides=column.sides, who=who, rule=column.rule)
            roll, self._second_die = column.total(roll, second), self.table.last
        return column.rows[roll]

    def look_up(self, *key: int | str) -> Row:
        """Return the one row of a column that needs no dice."""
        return self.charts.columns[key].rows[1]

    def check(self, purpose: str, at_most: int, who: Who, rule: str) -> bool:
        """Return whether a d20 comes up at or under a number."""
        return self.roll(purpose, sides=20, who=who, at_most=at_most, rule=rule) <= at_most

    def pick(
        self, purpose: str, among: Sequence[T], weight: Callable[[T], int], who: Who, rule: str
    ) -> T:
        weights = [weight(each) for each in among]
        return among[pick(self.table, weights, purpose, who=who, rule=rule)]

    def pick_any(self, purpose: str, among: Sequence[T], who: Who, rule: str) -> T:
        return among[self.roll(purpose, sides=len(among), who=who, rule=rule) - 1]

    def turn_over(self) -> None:
        self.attackers, self.defenders = self.defenders, self.attackers
        self.touches = []

    def give(self, skater: Skater) -> None:
        """Put the puck on a skater's stick, whichever side he is on."""
        if skater.side is not self.attackers:
            self.turn_over()
        self.carrier = skater

    def pass_to(self, receiver: Skater) -> None:
        self.touches.append(self.carrier)
        self.carrier = receiver
