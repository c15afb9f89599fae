"""Stage 6: shots and penalties, each against whoever is in goal at its minute (rule 21.1)."""

from bisect import bisect_left

from msgspec import Struct

from rules.core.table import Table
from rules.football import outcome
from rules.football.match.emp import FULL_TIME
from rules.football.match.facts import AttemptKind, AttemptLost, AttemptMade
from rules.football.match.side import Side
from rules.football.match.spells import Spell


class Kick(Struct, frozen=True, kw_only=True):
    """One kind of attempt. Its die is in hundredths of a point, like the keeper's skill."""

    kind: AttemptKind
    purpose: str
    sides: int
    rule: str


_SHOT = Kick(kind="shot", purpose="shot", sides=1750, rule="21.1")


def take_shot(side: Side, other: Side, earned: int, table: Table) -> None:
    """Take one of the shots of the fact numbered `earned`."""
    minute = table.roll("shot_minute", sides=FULL_TIME, who=side.club, rule="15.3")
    because: tuple[int, ...] = (earned, table.last)
    on_pitch, shooter = side.at(minute), None
    if on_pitch.outfielders:
        roll = table.roll("shooter", sides=on_pitch.weights[-1], who=side.club, rule="21.1")
        shooter = on_pitch.outfielders[bisect_left(on_pitch.weights, roll)]
        because += (table.last,)
    if made := attempt(_SHOT, side, shooter, other, minute, because, table):
        _credit(made, side, other)


def take_penalty(side: Side, other: Side, conceded: int, roll: int, table: Table) -> None:
    """Take the penalty of the fact numbered `conceded`, rolling out of `roll`."""
    minute = table.roll("penalty_minute", sides=FULL_TIME, who=side.club, rule="15.4")
    taker = max(side.at(minute).outfielders, key=lambda spell: spell.emp.attack, default=None)
    kick = Kick(kind="penalty", purpose="penalty_kick", sides=100 * roll, rule="21.1")
    if made := attempt(kick, side, taker, other, minute, (conceded, table.last), table):
        _credit(made, side, other)
        side.credit(made.player, outcome.PENALTIES)
        if made.scored:
            side.credit(made.player, outcome.PENALTY_GOALS)


def attempt(
    kick: Kick,
    side: Side,
    taker: Spell | None,
    other: Side,
    minute: int,
    because: tuple[int, ...],
    table: Table,
) -> AttemptMade | None:
    """Roll against the keeper, who saves a tie. With nobody to take it, the attempt is lost."""
    if taker is None:
        table.note(
            AttemptLost(
                club=side.club, kind=kick.kind, minute=minute, rule=kick.rule, because=because
            )
        )
        return None
    keeper = other.at(minute).keeper
    skill = keeper.skill_at(minute) if keeper else 0
    player = taker.player.id
    roll = table.roll(kick.purpose, sides=kick.sides, who=player, above=skill, rule=kick.rule)
    made = AttemptMade(
        club=side.club,
        kind=kick.kind,
        minute=minute,
        player=player,
        keeper=keeper.player.id if keeper else None,
        scored=roll > skill,
        rule=kick.rule,
        because=(*because, table.last),
    )
    table.note(made)
    return made


def _credit(made: AttemptMade, side: Side, other: Side) -> None:
    side.credit(made.player, outcome.SHOTS)
    if made.scored:
        side.goals += 1
        side.credit(made.player, outcome.GOALS)
    if made.keeper is not None:
        other.credit(made.keeper, outcome.CONCEDED if made.scored else outcome.SAVES)
