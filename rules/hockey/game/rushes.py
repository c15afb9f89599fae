"""Rule 4.6: breakaways, and rushes of 2 on 1 and 3 on 2."""

from collections.abc import Sequence

from rules.hockey.game.goals import score
from rules.hockey.game.matchups import lose_puck
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import PASSING_STEP, Skater
from rules.hockey.game.shots import note_shot, one_on_one, shoot
from rules.hockey.game.stoppages import stop_play, whistle

_POINT_FORWARD_HANDICAP = 2


def rush(play: Play) -> Step:
    """The carrier makes the head-man pass."""
    play.pass_to(_pick_teammate(play, "rusher"))
    return try_to_break_away(play)


def try_to_break_away(play: Play) -> Step:
    if play.attackers.referee_against:
        return stop_play(play, "offside", None)
    rusher = play.carrier
    roll = play.roll("breakaway", sides=6, who=rusher.id, rule="standins rush.need")
    if rusher.breakaway() < play.standins.rush.need[roll - 1]:
        return "outside_only"
    return break_away(play)


def break_away(play: Play) -> Step:
    rusher, backs = play.carrier, play.defenders.unit.backs
    kind = play.read(("rush_kind", sum(map(_rush_defense, backs))), rusher.id).result
    if kind == "clean":
        return _clean_breakaway(play)
    defender = backs[play.roll("man_back", sides=6, who=play.defenders.club, rule="4.6") > 3]
    return odd_man_rush(play, defender, two_on_one=kind == "two_on_one")


def odd_man_rush(
    play: Play, defender: Skater, *, two_on_one: bool, mate: Skater | None = None
) -> Step:
    """The carrier passes across if his chance of connecting is good enough, and else shoots."""
    numbers, rusher, defense = play.standins.rush, play.carrier, _rush_defense(defender)
    number = numbers.two_on_one if two_on_one else numbers.three_on_two
    number += PASSING_STEP[rusher.card.passing] - defense
    if number < numbers.pass_at:
        return shoot(play, "inside" if two_on_one else "outside", defense)
    mate = mate or _pick_teammate(play, "trailer")
    if play.check("rush_pass", number, rusher.id, "4.6"):
        play.pass_to(mate)
        return shoot(play, "close" if two_on_one else "inside")
    if play.read("broken_rush", defender.id).result == "faceoff":
        return whistle(play, "two_on_one_pass_covered")
    return lose_puck(play)


def _clean_breakaway(play: Play) -> Step:
    rusher, theirs = play.carrier, play.defenders
    number = play.standins.rush.penalty_shot
    if theirs.empty_net or not play.check("hauled_down", number, rusher.id, "28.2"):
        return shoot(play, "close")
    if one_on_one(play, "penalty_shot", rusher, theirs.goalie):
        return score(play, "penalty_shot", "28.2")
    note_shot(play, "penalty_shot", "saved", "28.2")
    return whistle(play, "missed_penalty_shot")


def _pick_teammate(play: Play, purpose: str) -> Skater:
    side = play.attackers
    others: Sequence[Skater] = [each for each in side.unit.skaters if each is not play.carrier]
    return play.pick(purpose, others, lambda each: each.card.inside_shooting, side.club, "4.6")


def _rush_defense(back: Skater) -> int:
    """Rule 19.12: a forward at the point is poor against a short-handed rush."""
    if back.is_forward and back.side.other.outnumbered:
        return max(1, back.defense() - _POINT_FORWARD_HANDICAP)
    return back.defense()
