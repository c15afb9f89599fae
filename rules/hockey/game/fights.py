"""Fights (rule 26.3), the instigator (chart 4) and the third man in (charts 2 and 3)."""

from rules.hockey.game.brawls import Scene, assess, bystanders
from rules.hockey.game.facts import FightFought
from rules.hockey.game.injuries import check_injury
from rules.hockey.game.play import Play
from rules.hockey.game.players import Goalie, Player, toughest

BEATING = 5
"""The margin by which a fight is lost badly."""


def fight(play: Play, starter: Player, other: Player, *, picked: bool = False) -> None:
    """Give both a major, and settle it. One who `picked` the fight may be its instigator."""
    grounds = play.grounds("26.3")
    for fighter in (starter, other):
        play.incident.call(fighter, "fighting", grounds)
    settle_fight(play, starter, other, picked=picked)


def settle_fight(play: Play, starter: Player, other: Player, *, picked: bool) -> None:
    if defend_goalie(play, starter, other):
        return
    if picked:
        check_instigator(play, starter)
    first, second = (
        play.roll("fight", sides=6, who=fighter.id, rule="26.3") + fighter.toughness
        for fighter in (starter, other)
    )
    fighters, rolls = (starter.id, other.id), (play.table.last - 1, play.table.last)
    play.note(FightFought(fighters=fighters, totals=(first, second), rule="26.3", because=rolls))
    if abs(first - second) >= BEATING:
        _rescue(play, starter if first < second else other)


def check_instigator(play: Play, player: Player) -> None:
    if play.read((4, "main", player.penalty), player.id).result == "instigator":
        grounds = play.grounds("chart 4")
        play.incident.call(player, "instigator", grounds, "instigator")
        play.incident.call(player, "misconduct", grounds, "instigator")


def defend_goalie(play: Play, *pair: Player) -> bool:
    """Chart 1: if one of two who have come to blows is a goalie, a teammate joins in at once."""
    goalie = next((player for player in pair if isinstance(player, Goalie)), None)
    if goalie and (teammate := toughest(bystanders(play, goalie.side))):
        _third_man_in(play, teammate)
    return goalie is not None


def past_double_line(play: Play, rule: str, *players: Player) -> bool:
    """Make a line check. One roll must meet the double line of every player named."""
    mildest = min(players, key=lambda player: player.toughness)
    number = min(play.charts.penalties.double_line[player.penalty] for player in players)
    return play.check("double_line", number, mildest.id, rule)


def _rescue(play: Play, loser: Player) -> None:
    teammate = toughest(bystanders(play, loser.side))
    if teammate and play.read((2, "main", teammate.penalty), teammate.id).result == "joins":
        _third_man_in(play, teammate)
    else:
        play.incident.examined.append(loser)
        check_injury(play, loser, "fight")


def _third_man_in(play: Play, third_man: Player) -> None:
    row = play.read((3, "main"), third_man.id)
    bench = play.home if row.args.get("bench") == "home" else play.away
    assess(play, 3, row.result, Scene(culprit=third_man, bench=bench, offense="third_man"))
