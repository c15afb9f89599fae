"""Plain sides and scripted matches, whose sums can be done by hand.

A plain player has NSL 8 and no bonuses. At a neutral ground a plain 4-4-2 in Usual Balance has
attack 40 and defence 40. Home players are 1 to 11, and away players 21 to 31; benches follow on.
"""

from decimal import Decimal

from rules.core.charts import Charts
from rules.core.events import Roll
from rules.core.game import GameOpened, Seat
from rules.core.scripted import ScriptedTable
from rules.football.rulebook import FootballRulebook

FOOTBALL = FootballRulebook()
FOUR_FOUR_TWO = "GK CB CB FB FB DM CM MF AM S CF"

NOTHING_HAPPENS = {
    "booking": 100,
    "send_off": 100,
    "injury": 100,
    "penalty_conceded": 100,
    "shot_minute": 45,
    "shooter": 1,
    "shot": 1,
}


def home(plays=FOUR_FOUR_TWO, **changes):
    return _sheet(1, plays, **changes)


def away(plays=FOUR_FOUR_TWO, **changes):
    return _sheet(21, plays, **changes)


def _sheet(first, plays, *, bench="GK FB MF", players=None, everyone=None, **orders):
    """`players` changes some players, by number, and `everyone` changes them all."""
    slots = plays.split()
    squad = [
        {
            "id": number,
            "name": f"No. {number}",
            "position": position,
            "plays": position,
            "nsl": "8",
            **dict.fromkeys(("leadership", "determination", "ethic", "discipline"), 2),
            "stamina": 30,
            **(everyone or {}),
            **(players or {}).get(number, {}),
        }
        for number, position in enumerate([*slots, *bench.split()], first)
    ]
    starters, reserves = squad[: len(slots)], squad[len(slots) :]
    return {"style": "UB", "captain": first + 1, "starters": starters, "bench": reserves, **orders}


def opening(first=None, second=None, *, options=None, neutral=True, **occasion):
    return GameOpened(
        game="test",
        rulebook="football",
        revision=1,
        dice="seed",
        options=options or {},
        context={"neutral": neutral, **occasion},
        seats=(
            Seat(club="reds", name="Reds", sheet=first or home()),
            Seat(club="blues", name="Blues", sheet=second or away()),
        ),
    )


def worksheets(*sheets, **terms):
    return FOOTBALL.worksheet(opening(*sheets, **terms), FOOTBALL.charts())


def worth(side, index):
    """Return a starter's attack and defence on a worksheet."""
    return side["players"][index]["attack"], side["players"][index]["defence"]


def decimals(text):
    return tuple(map(Decimal, text.split()))


def charts_with(name, old, new):
    """Return the shipped charts with one edit."""
    texts = FOOTBALL.charts().texts
    assert old in texts[name]
    return Charts(texts | {name: texts[name].replace(old, new, 1)})


def sent_off(player, roll):
    return [("send_off", player, 1), ("send_off_minute", player, roll)]


def injured(player, roll, result=14):
    """Needs a tired player. Line 14 of the chart takes him off, and does no more."""
    return [
        ("injury", player, 1),
        ("injury_result", player, result),
        ("injury_minute", player, roll),
    ]


class Played:
    """A match played to a script. Any roll that the script leaves out is uneventful."""

    def __init__(self, *sheets, script=(), otherwise=None, charts=None, **terms):
        self.opening = opening(*sheets, **terms)
        self.table = ScriptedTable(script, otherwise=NOTHING_HAPPENS | (otherwise or {}))
        charts = charts or FOOTBALL.charts()
        self.outcome = FOOTBALL.prepare(self.opening, charts)(self.table)
        assert not self.table.unused
        self.noted = self.table.noted
        self.stats = {line.player: line.stats for line in self.outcome.lines}
        self.ratings = {line.player: line.private["rating"] for line in self.outcome.lines}
        self.story = list(map(FOOTBALL.narrator(self.opening, charts), self.table.events))

    def rolls(self, purpose):
        return [roll for roll in self.noted(Roll) if roll.purpose == purpose]

    def roll(self, purpose, who):
        [roll] = [roll for roll in self.rolls(purpose) if roll.who == who]
        return roll

    def event(self, seq):
        return self.table.events[seq - 1]
