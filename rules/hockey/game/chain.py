"""The chain: one step of play leads to the next, until a side has the puck for a new card."""

from collections.abc import Callable, Mapping

from rules.hockey.game.chances import contested, inside, outside, outside_only
from rules.hockey.game.dump_and_chase import dump_and_chase
from rules.hockey.game.faceoffs import faceoff
from rules.hockey.game.forecheck import forecheck
from rules.hockey.game.loose_pucks import loose_at_neutral, loose_in_zone
from rules.hockey.game.penalty_kill import have
from rules.hockey.game.play import Play, Step
from rules.hockey.game.rebounds import rebound
from rules.hockey.game.rushes import rush
from rules.hockey.game.stoppages import stop_play, whistle

STEPS: Mapping[Step, Callable[[Play], Step]] = {
    "faceoff": faceoff,
    "have": have,
    "outside_only": outside_only,
    "outside": outside,
    "contested": contested,
    "inside": inside,
    "rush": rush,
    "rebound": rebound,
    "loose_zone": loose_in_zone,
    "loose_neutral": loose_at_neutral,
    "forecheck": forecheck,
    "dump": dump_and_chase,
}


def run_chain(play: Play, step: Step) -> None:
    for _ in play.steps:
        if step == "done":
            return
        if play.delayed and (play.attackers is play.delayed or step in ("have", "loose_neutral")):
            step = whistle(play, "intimidation_penalty", play.delayed)
        step = STEPS[step](play)
    if step != "done":
        # Charts can be edited into a circle. The draw waits for the next card, so time still runs.
        stop_play(play, "long_scramble", None)
        play.faceoff_due = True
