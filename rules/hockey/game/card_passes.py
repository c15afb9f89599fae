"""The passes that an action card or chart 15 calls for, by letter."""

from rules.hockey.game.chances import contested, outside
from rules.hockey.game.matchups import lose_puck, pass_for, steal
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import PASSING_STEP, Skater

_PASSING_NEEDED = {
    "pass_j": PASSING_STEP["J"],
    "pass_k": PASSING_STEP["K"],
    "pass_l": PASSING_STEP["L"],
}


def rolled_pass(play: Play, name: str, marker: Skater | None = None) -> Step:
    """B leads to a contested shot, and G or H to an outside one, defended by any `marker`."""
    passer = play.carrier
    number = play.standins.card_pass.complete[name[-1]] + passer.offense()
    if not play.check("card_pass", number, passer.id, "standins card_pass"):
        return go_astray(play, play.read("lost_pass", passer.id).result)
    if name == "pass_b":
        step = pass_for(play, "contested", "pass_for_inside_shot")
        return contested(play, marker) if marker and step == "contested" else step
    step = pass_for(play, "outside", "pass_lost_or_for_outside_shot")
    return outside(play, marker) if marker and step == "outside" else step


def rated_pass(play: Play, name: str) -> Step:
    """A J, K or L pass needs no roll, only a passer of that rating."""
    if PASSING_STEP[play.carrier.card.passing] < _PASSING_NEEDED[name]:
        return pass_for(play, "outside_only", "outside_only")
    advantage = play.defenders.outnumbered
    return pass_for(play, "inside", "pp_pass_jkl_for_inside_shot" if advantage else "inside_shot")


def go_astray(play: Play, reading: str) -> Step:
    """Play out "loose", "giveaway" or "turnover"."""
    if reading == "loose":
        return "loose_zone" if play.defenders.outnumbered else "loose_neutral"
    return steal(play) if reading == "giveaway" else lose_puck(play)
