"""Chart 1: what follows a lone major, a gross misconduct or a match penalty."""

from rules.hockey.game.brawls import Scene, assess, bystanders
from rules.hockey.game.fights import fight, settle_fight
from rules.hockey.game.injuries import check_goalie_injury, check_injury
from rules.hockey.game.play import Play
from rules.hockey.game.players import Goalie, Player, Skater, toughest


def examine_victim(play: Play, offender: Player, victim: Player, cause: str) -> None:
    """Check the victim for injury. The offender sits out as many games as he does."""
    play.incident.examined.append(victim)
    if isinstance(victim, Goalie):
        games = check_goalie_injury(play, victim)
    else:
        games = check_injury(play, victim, cause)
    play.incident.suspend(offender, games, play.grounds("chart 1"))


def after_major(play: Play, offender: Player, victim: Player, cause: str) -> None:
    """After a major or a gross misconduct, only an injury is avenged."""
    examine_victim(play, offender, victim, cause)
    avenger = _avenger(play, victim) if victim.out else None
    if not avenger or play.read((1, "retaliation", avenger.penalty), avenger.id).result != "fight":
        return
    grounds = play.grounds("chart 1")
    fight(play, avenger, offender, picked=True)
    for pair in zip(*_willing(play), strict=False):
        for fighter in pair:
            play.incident.call(fighter, "fighting", grounds)


def after_match_penalty(play: Play, offender: Player, victim: Player) -> None:
    """A match penalty is always avenged. The victim has been examined already."""
    avenger = _avenger(play, victim)
    if avenger is None:
        return
    case = "no_brawl"
    if all(any(each is not avenger for each in willing) for willing in _willing(play)):
        # Chart 6: for a goalie who is hurt it is the other goalie who stays out, not a skater.
        skater_hurt = victim.out and isinstance(victim, Skater)
        case = "brawl_victim_hurt" if skater_hurt else "brawl_victim_unhurt"
    assess(play, 1, case, Scene(culprit=offender, victim=victim, avenger=avenger, ejection="match"))
    settle_fight(play, avenger, offender, picked=True)


def _avenger(play: Play, victim: Player) -> Skater | None:
    return toughest(each for each in bystanders(play, victim.side) if each is not victim)


def _willing(play: Play) -> list[list[Skater]]:
    """Return each side's bystanders who are rated B or tougher, toughest first."""
    return [
        sorted(
            (each for each in bystanders(play, side) if each.will_fight),
            key=lambda each: -each.toughness,
        )
        for side in play.sides
    ]
