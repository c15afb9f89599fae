"""The shootout (rule 28.2)."""

from collections.abc import Iterator
from itertools import cycle

from rules.hockey.game.facts import ShootoutTried, ShootoutWon
from rules.hockey.game.play import Play
from rules.hockey.game.players import Skater
from rules.hockey.game.shots import one_on_one
from rules.hockey.game.side import Side

MOST_ROUNDS = 100
"""Charts can be edited so that every try scores, or none does. Then a lot decides."""


def shoot_out(play: Play) -> None:
    winner = _winner(play) or play.pick_any("shootout_lot", play.sides, None, "house clock")
    play.note(ShootoutWon(club=winner.club, rule="28.2", because=(play.table.last,)))


def _winner(play: Play) -> Side | None:
    sides = (play.away, play.home)
    shooters = {side: _shooters(side) for side in sides}
    goals, tries = dict.fromkeys(sides, 0), dict.fromkeys(sides, 0)
    for number in range(1, MOST_ROUNDS + 1):
        rounds = max(number, play.charts.shots.shootout.rounds)
        for side in sides:
            goals[side] += _try(play, next(shooters[side]))
            tries[side] += 1
            for each in sides:
                if goals[each] > goals[each.other] + rounds - tries[each.other]:
                    return each
    return None


def _shooters(side: Side) -> Iterator[Skater]:
    listed = [side.skaters[player] for player in side.orders.shootout or ()]
    return cycle([skater for skater in listed if skater.free] or listed)


def _try(play: Play, shooter: Skater) -> bool:
    goalie = shooter.side.other.goalie
    scored = one_on_one(play, "shootout_try", shooter, goalie)
    play.note(
        ShootoutTried(
            club=shooter.side.club,
            player=shooter.id,
            goalie=goalie.id,
            scored=scored,
            rule="28.2",
            because=(play.table.last,),
        )
    )
    return scored
