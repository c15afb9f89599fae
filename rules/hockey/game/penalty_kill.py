"""What a short-handed side does with the puck: ice it, skate it or play it (rule 20)."""

from rules.hockey.game.matchups import steal
from rules.hockey.game.play import Kill, Play, Step
from rules.hockey.game.players import Skater
from rules.hockey.game.rushes import break_away

MOST_SKATES = 3


def have(play: Play) -> Step:
    """The attackers will play the next card, unless they are short-handed and give it up."""
    if not play.attackers.killing:
        return "done"
    killer = _pick_killer(play)
    order = play.attackers.orders.kill
    if order == "mixed":
        order = "play" if killer.is_forward and killer.breakaway() else "ice"
    return _kill_roll(play, killer, order, skates=0)


def after_killed_card(play: Play, kill: Kill) -> Step:
    """A skater rags the puck again, or hands over to a teammate if the units have changed."""
    if kill.skater is None:
        return "done"
    killer = kill.skater if kill.skater in kill.side.unit.skaters else _pick_killer(play)
    return _kill_roll(play, killer, "skate", kill.skates)


def _pick_killer(play: Play) -> Skater:
    side = play.attackers
    return play.pick_any("killer", side.unit.skaters, side.club, "house pick")


def _kill_roll(play: Play, killer: Skater, order: str, skates: int) -> Step:
    side = killer.side
    play.carrier = killer
    if order == "ice":
        harder = play.standins.kill.pulled_goalie_shift if side.other.empty_net else 0
        result = play.read(("kill_ice", killer.card.pk_defense + harder), killer.id).result
    else:
        result = play.read((f"kill_{order}", killer.breakaway()), killer.id).result
    if result == "intercepted":
        return steal(play)
    if result == "breakaway":
        return break_away(play)
    if result == "killed" and order == "skate":
        if skates + 1 == MOST_SKATES:
            return "outside"
        play.kill = Kill(side, killer, skates + 1)
    elif result != "carried":
        play.turn_over()
        play.kill = Kill(side) if result == "killed" else None
    return "done"
