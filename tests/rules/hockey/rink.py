"""Plain teams, and a game stopped at a known moment so that one procedure can be scripted.

The home side has the puck. Its LW, C, RW, LD and RD are 1 to 5, and its goalies 19 and 20.
Add 100 for the visitors. With four skaters 2 is the LW, and with three he is the C.
"""

from collections import defaultdict

from rules.core.charts import Charts
from rules.core.events import Roll
from rules.core.game import GameOpened, Seat
from rules.core.scripted import ScriptedTable
from rules.hockey.charts import read_charts, shipped_charts
from rules.hockey.game import facts
from rules.hockey.game.clock import roster_of
from rules.hockey.game.line_changes import change_for_card, open_benches
from rules.hockey.game.opening import read_opening
from rules.hockey.game.penalty_box import Sentence
from rules.hockey.game.play import Play
from rules.hockey.game.side import meet
from rules.hockey.game.stoppages import whistle
from rules.hockey.rulebook import HockeyRulebook

HOCKEY = HockeyRulebook()

LINES = [[1, 2, 3], [6, 7, 8], [9, 10, 11], [12, 13, 14]]
PAIRS = [[15, 16], [17, 18], [4, 5]]
UNITS = {
    "lines": LINES,
    "pairs": PAIRS,
    "power_play": [[1, 2, 3, 4, 5], [6, 7, 8, 15, 16], [9, 10, 11, 17, 18]],
    "penalty_kill": [[2, 3, 4, 5], [7, 8, 15, 16], [10, 11, 17, 18]],
}
SKATER = {
    **dict.fromkeys(("offense", "penetration", "pk_breakaway", "faceoff"), 2),
    **dict.fromkeys(("defense", "pk_defense", "forecheck", "tendency"), 3),
    **dict.fromkeys(("shooting", "inside_shooting", "playmaking", "assist_bar"), 1),
    "passing": "J",
    "intimidation": 5,
    "penalty": "C",
    "aim": 0,
    "finish": 100,
}
GOALIE = {"leak": 100, "assist": 1, "breakaway": 6, "penalty": "C"}

# Unless a script says otherwise: picks take the first skater, hits and checks fail, fights are
# drawn, nobody is hurt, and a shot goes wide and out of play.
QUIET = {
    **dict.fromkeys(("carrier", "shooter", "inside_shooter", "opponent", "suspect", "fight"), 1),
    **dict.fromkeys(("injury", "instigator", "retaliation", "goal_time", "retriever"), 1),
    **dict.fromkeys(("open_man", "double_line", "goal_doubt", "assist_bar", "hauled_down"), 20),
    "hit": 16,
    "on_net": 200,
    "miss": 11,
    "penetration": 20,
}


def sheet(base=0, *, players=None, everyone=None, **orders):
    """`players` changes cards by number, and `everyone` changes every skater's."""
    players = players or {}

    def player(number, card):
        number += base
        return {"id": number, "name": f"No. {number}", "card": card | players.get(number, {})}

    defensemen = [number for pair in PAIRS for number in pair]
    plain = SKATER | (everyone or {})
    units = {
        name: [[number + base for number in unit] for unit in listed]
        for name, listed in UNITS.items()
    }
    return {
        "skaters": [
            player(number, plain | {"position": "D" if number in defensemen else "F"})
            for number in range(1, 19)
        ],
        "goalies": [player(number, GOALIE) for number in (19, 20)],
        "orders": units | orders,
    }


def opening(home=None, away=None, *, players=None, options=None, context=None):
    """`home` and `away` hold each side's orders, and under "everyone" changes to its cards."""
    return GameOpened(
        game="test",
        rulebook="hockey",
        revision=1,
        dice="seed",
        options=options or {},
        context={"neutral": True} | (context or {}),
        seats=(
            Seat(club="home", name="Home", sheet=sheet(players=players, **home or {})),
            Seat(club="away", name="Away", sheet=sheet(100, players=players, **away or {})),
        ),
    )


def edited(name, old, new):
    texts = shipped_charts().texts
    assert old in texts[name]
    return Charts(texts | {name: texts[name].replace(old, new, 1)})


def slot(base, skaters, position):
    """Return who plays a position when his side has that many skaters."""
    numbers = {"LW": 1 if int(skaters) == 5 else 2, "C": 2, "RW": 3, "LD": 4, "RD": 5}
    return base + numbers[position]


class Rink:
    def __init__(
        self,
        *script,
        manpower="5v5",
        carrier=2,
        period=3,
        card=1,
        score=(0, 0),
        charts=None,
        **rest,
    ):
        self.table = ScriptedTable(script, otherwise=QUIET)
        game = read_opening(opening(**rest))
        charts = read_charts(charts or shipped_charts())
        self.play = play = Play(game, charts, meet(game, charts), self.table)
        for team in (game.home, game.away):
            play.scorer.dress(roster_of(team))
        play.scorer.start_period(facts.PeriodStarted(period=period, rule="house clock"))
        self.home, self.away = play.sides
        play.period, play.card = period, card
        self.home.goals, self.away.goals = score
        for side, skaters in zip(play.sides, manpower.split("v"), strict=True):
            for skater in list(side.skaters.values())[11 : 16 - int(skaters)]:
                side.box.admit(Sentence(skater, cards=3, minor=True, costs_a_man=True))
        open_benches(play)
        change_for_card(play)
        # Late in a period other lines are on, and the carrier is then the one at center.
        named = self[carrier]
        play.give(named if named in named.side.unit.skaters else named.side.unit.taker)

    def __getitem__(self, number):
        return next(each for side in self.play.sides for each in side.players if each.id == number)

    def run(self, procedure, *args, **kwargs):
        """Run a procedure, which must use up the script."""
        result = procedure(self.play, *args, **kwargs)
        assert not self.table.unused
        return result

    def chance(self, procedure, *args, **kwargs):
        """Run a step, and return the next with the number of the player who has the puck."""
        return self.run(procedure, *args, **kwargs), self.play.carrier.id

    def next_card(self):
        """Finish the card with no more play, and change for the next."""
        for side in self.play.sides:
            self.play.lines_stale |= bool(side.box.serve(side.box.running))
        self.play.card += 1
        change_for_card(self.play)

    def noted(self, kind):
        return self.table.noted(kind)

    def rolls(self, purpose):
        return [roll for roll in self.noted(Roll) if roll.purpose == purpose]

    def needed(self, purpose):
        return [roll.at_most for roll in self.rolls(purpose)]

    @property
    def puck(self):
        return self.play.attackers.club

    @property
    def faceoff(self):
        """The end in which the next faceoff will be, or "neutral"."""
        assert self.play.faceoff_cause
        return self.play.faceoff_end.club if self.play.faceoff_end else "neutral"

    @property
    def shots(self):
        return [(shot.player, shot.kind) for shot in self.noted(facts.ShotTaken)]

    @property
    def injuries(self):
        return {fact.player: fact.games_out for fact in self.noted(facts.PlayerInjured)}

    @property
    def suspensions(self):
        return {fact.player: fact.games_out for fact in self.noted(facts.PlayerSuspended)}

    def penalties(self):
        """Blow any whistle that is due, and return each player's minutes, with "out" if ejected."""
        if self.play.incident.calls or self.play.incident.ejections:
            whistle(self.play, "intimidation_penalty")
        given = defaultdict(list)
        for fact in self.noted(facts.PenaltyCalled):
            ejection = fact.kind in ("game_misconduct", "gross_misconduct", "match")
            given[fact.player].append("out" if ejection else fact.minutes)
        return {player: in_order(listed) for player, listed in given.items()}


def in_order(penalties):
    return sorted(penalties, key=lambda each: 99 if each == "out" else each)
