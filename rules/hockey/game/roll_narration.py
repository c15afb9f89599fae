"""Each roll in a sentence: who rolled, for what, and the number needed or the chart row hit."""

from bisect import bisect_left
from itertools import accumulate

from rules.core.events import Roll
from rules.core.words import words
from rules.hockey.charts import HockeyCharts
from rules.hockey.charts.columns import Column, Row
from rules.hockey.charts.numbered import band
from rules.hockey.charts.shapes import SLOTS, Slot
from rules.hockey.game.cast import Cast
from rules.hockey.game.goals import bar_for
from rules.hockey.game.house_words import meaning, subject
from rules.hockey.game.intimidation import HIGHEST_RATING
from rules.hockey.game.unit import FULL_STRENGTH

_CHECKS = {
    "on_net": ("to hit the net", "on target", "wide"),
    "goal": ("to beat the goalie", "it is past him", "stopped"),
    "goal_doubt": ("for a rare play on the goal", "there is one", "none"),
    "penalty": ("for a penalty", "the arm goes up", "no call"),
    "hit": ("for a hit", "he takes the puck", "he misses"),
    "double_line": ("against the double line", "it is met", "it is not met"),
    "open_man": ("to be left open", "nobody is on him", "he is marked"),
    "open_receiver": ("to find an open man", "he does", "the receiver is marked"),
    "challenge": ("to take the puck away", "he has it", "he is beaten"),
    "pass": ("to pass", "complete", "incomplete"),
    "card_pass": ("to make the pass", "complete", "incomplete"),
    "rush_pass": ("to pass across on the rush", "complete", "broken up"),
    "long_pass": ("for the long pass", "complete", "it goes too far"),
    "goalie_pass": ("to start an attack", "he does", "he leaves it for a teammate"),
    "tendency": ("against his habits", "he does as he meant", "he does the other thing"),
    "hauled_down": ("to draw a penalty shot", "he is hauled down", "he is in alone"),
    "penalty_shot": ("for the penalty shot", "it is in", "stopped"),
    "shootout_try": ("in the shootout", "it is in", "stopped"),
}
_WEIGHTED = {
    "carrier": ("playmaking", "who carries the puck"),
    "shooter": ("shooting", "who gets the puck up high"),
    "inside_shooter": ("inside_shooting", "who gets the puck in close"),
}
_OTHERS = {
    "card": "to draw a card, counting along those left in the deck",
    "opponent": "to pick his opponent",
    "other_forward": "for which linemate gets the puck, since he cannot pass to himself",
    "suspect": "to pick, by penalty rating, whom the referee looks at",
    "deflector": "to pick the forward who tips it",
    "retriever": "to pick who gathers the puck, with two chances for each defenseman",
    "killer": "to pick the penalty killer who has the puck",
    "rusher": "to pick, by inside shooting, who gets the head-man pass",
    "trailer": "to pick, by inside shooting, who joins the rush",
    "man_back": "for the defenseman who is back: 1 to 3 is the left, 4 to 6 the right",
    "wall": "for the wall that he takes: 1 to 3 is the left, 4 to 6 the right",
    "goal_time": "for the second of the goal within the card",
    "assist": "to pick, by playmaking, one of those whose bar is high enough",
    "fight": "in the fight, and adds 1 to 5 for his penalty rating",
    "video_review": "for the video review, which the higher roll wins",
    "shootout_lot": "to settle the shootout by lot: 1 is the home side",
}


class RollTeller:
    def __init__(self, cast: Cast, charts: HockeyCharts) -> None:
        self._cast = cast
        self._charts = charts
        shifted = (column for column, _ in charts.penetration.values())
        self._columns = {each.rule: each for each in (*charts.columns.values(), *shifted)}
        self._first_die: int | None = None

    def tell(self, roll: Roll) -> str:
        verb = "roll" if roll.who in self._cast.rival else "rolls"
        return (
            f"{self._cast.full(roll.who)} {verb} {roll.value} on a d{roll.sides} {self._why(roll)}."
        )

    def _why(self, roll: Roll) -> str:
        if roll.purpose in _CHECKS:
            return self._check(roll)
        if roll.purpose in _WEIGHTED:
            return self._weighted_pick(roll)
        if roll.purpose == "opponent":
            return f"{_OTHERS[roll.purpose]}: {self._opponent(roll)}"
        if roll.purpose == "breakaway":
            need = self._charts.standins.rush.need[roll.value - 1]
            return f"for the rating that it takes to break away: {need} or more"
        if roll.purpose == "assist_bar":
            return f"for one more assist, which takes a bar of {bar_for(roll.value)} or more"
        if roll.purpose == "scramble":
            return f"for the rebound: {self._scramble(roll)}"
        if roll.purpose in _OTHERS:
            return _OTHERS[roll.purpose]
        return self._chart_roll(roll, self._columns[roll.rule])

    def _check(self, roll: Roll) -> str:
        aim, success, failure = _CHECKS[roll.purpose]
        if roll.above is not None:
            needed, made = f"more than {roll.above}", roll.value > roll.above
        else:
            needed, made = f"{roll.at_most} or less", roll.value <= (roll.at_most or 0)
        if roll.purpose == "hit" and roll.value > HIGHEST_RATING:
            row = self._charts.columns["hit"].rows[roll.value]
            failure = f"by the house table for high rolls, {meaning(row.result)}"
        return f"{aim}, needing {needed}: {success if made else failure}"

    def _weighted_pick(self, roll: Roll) -> str:
        rating, subject = _WEIGHTED[roll.purpose]
        skaters = [self._cast.skaters[player] for player in self._cast.on_ice[roll.who]]
        totals = list(accumulate(getattr(skater.card, rating) for skater in skaters))
        return f"for {subject}, by {words(rating)}: {skaters[bisect_left(totals, roll.value)].name}"

    def _opponent(self, roll: Roll) -> str:
        cast = self._cast
        club = cast.club_of[roll.who]
        ours, theirs = cast.on_ice[club], cast.on_ice[cast.rival[club]]
        slots: tuple[Slot, ...] = (*SLOTS[min(len(ours), FULL_STRENGTH)], "RW")
        attacker = slots[ours.index(roll.who)]
        count = min(len(theirs), FULL_STRENGTH)
        index = bisect_left(self._charts.opponents[count][attacker], roll.value)
        slot, extra = SLOTS[count][index], theirs[FULL_STRENGTH:]
        or_extra = f" or {cast.listed(extra)}" if extra and slot == "RW" else ""
        return f"the {slot}, {cast.name(theirs[index])}{or_extra}"

    def _scramble(self, roll: Roll) -> str:
        numbers = self._charts.standins.rebound
        if roll.value <= numbers.crash:
            return "a crash in the crease"
        fewer, more = sorted(min(len(each), FULL_STRENGTH) for each in self._cast.on_ice.values())
        if roll.value > roll.sides - numbers.automatic.get(f"{more}v{fewer}", 0):
            return "it goes to the side with more skaters"
        return "two players battle for it"

    def _chart_roll(self, roll: Roll, column: Column) -> str:
        value, total = roll.value, ""
        if column.throw != "one":
            if self._first_die is None:
                self._first_die = value
                return f"as the first of two dice for {column.title}"
            value, self._first_die = column.total(self._first_die, value), None
            pair = f"double {value}" if value else "no double"
            total = f"(making {value if column.throw == 'sum' else pair}) "
        elif column.modifier:
            total = f"({column.modifier:+} makes {value + column.modifier}) "
        row = column.rows[value]
        place = f"row {band(row.low, row.high)} ({row.source})"
        if decides := subject(roll.purpose):
            return f"{total}for {decides}, {place}: {meaning(row.result)}"
        heading = f", column {row.heading}" if row.heading else ""
        return f"{total}on {column.title}{heading}, {place}: {row.meaning}{_details(row)}"


def _details(row: Row) -> str:
    shown = [
        f"{name} {' + '.join(value) if isinstance(value, tuple) else value}"
        for name, value in row.args.items()
        if value != ()
    ]
    return f" [{words(', '.join(shown))}]" if shown else ""
