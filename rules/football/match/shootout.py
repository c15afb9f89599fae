"""Stage 7: the shoot-out (rules 4.4, 4.5 and 22.1)."""

from collections.abc import Iterator
from itertools import cycle, repeat

from rules.core.table import Table
from rules.football.match.attempts import Kick, attempt
from rules.football.match.emp import FULL_TIME
from rules.football.match.facts import ShootoutWonByLot
from rules.football.match.side import Side
from rules.football.match.spells import Spell
from rules.football.positions import POSITIONS

_FIRST_KICKS = 5
MOST_KICKS = 1000
"""Each side's. Only sides that cannot score, or cannot miss, get this far."""


def shoot_out(home: Side, away: Side, roll: int, table: Table) -> tuple[int, int]:
    """Return the shoot-out's score, which is never level. Kicks are rolled out of `roll`."""
    kick = Kick(kind="shootout", purpose="shootout_kick", sides=100 * roll, rule="22.1")
    turns = ((home, _takers(home), away), (away, _takers(away), home))
    goals = [0, 0]
    for kicks in range(1, MOST_KICKS + 1):
        for seat, (side, takers, other) in enumerate(turns):
            made = attempt(kick, side, next(takers), other, FULL_TIME, (), table)
            if made and made.scored:
                goals[seat] += 1
        if kicks >= _FIRST_KICKS and goals[0] != goals[1]:
            break
    else:
        goals[_draw_lot(home, away, table)] += 1
    return goals[0], goals[1]


def _takers(side: Side) -> Iterator[Spell | None]:
    """From the centre forwards back to the keeper, again and again, of those who finished."""
    on_pitch = sorted(
        side.playing.values(), key=lambda spell: (-POSITIONS.index(spell.plays), spell.order)
    )
    return cycle(on_pitch) if on_pitch else repeat(None)


def _draw_lot(home: Side, away: Side, table: Table) -> int:
    seat = table.roll("shootout_lot", sides=2, who=home.club, at_most=1, rule="4.4") - 1
    winner = (home, away)[seat]
    table.note(
        ShootoutWonByLot(club=winner.club, kicks=MOST_KICKS, rule="4.4", because=(table.last,))
    )
    return seat
