"""A game of one penalty kick, which uses all that a table offers."""

from rules.core.codec import Codec
from rules.core.dice import KeyedDice
from rules.core.events import Fact
from rules.core.table import Question
from rules.core.visibility import Public


class KickTaken(Fact, tag="kick_taken", frozen=True, kw_only=True):
    corner: Public[str]
    goals: Public[int]


CODEC = Codec([KickTaken])
CORNER = Question(purpose="corner", club="rovers", options=("left", "right"), default="left")


def known_dice():
    """As d6s, these give 1, 2, 4, 2, 6, 4."""
    return KeyedDice(bytes(range(32)))


def take_penalty(table):
    shot = table.roll("shot", sides=6, who=9, at_most=4, rule="1.1")
    dive = table.roll("dive", sides=6, who=1, above=4)
    cause = table.last
    corner = table.choose(CORNER)
    goals = int(shot <= 4 and dive <= 4)
    table.note(KickTaken(corner=corner, goals=goals, rule="1.2", because=(cause,)))
    return corner, goals
