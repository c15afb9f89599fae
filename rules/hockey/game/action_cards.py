"""Reading an action card (rule 4)."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.hockey.charts.base import ActionCard, Reading
from rules.hockey.game.card_passes import go_astray, rated_pass, rolled_pass
from rules.hockey.game.facts import CardPlayed
from rules.hockey.game.matchups import (
    come_loose,
    defense_of,
    find_opponent,
    lose_puck,
    pick_carrier,
    set_up,
)
from rules.hockey.game.penalties import check_penalty, pick_suspect
from rules.hockey.game.play import Play, Step
from rules.hockey.game.side import Side
from rules.hockey.game.stoppages import whistle
from rules.hockey.game.unit import FULL_STRENGTH


def play_card(play: Play, card: ActionCard) -> Step:
    """The side with the puck reads its column, for a carrier who is picked afresh."""
    side = play.attackers
    column, reading = _entry(side, card)
    rule = "4.0"
    if reading == "challenge" and side.other.referee_against:
        reading, rule = "foul", "Z 21"
    if play.in_detail:
        play.table.note(
            CardPlayed(
                club=side.club,
                count=play.card,
                card=card.n,
                column=column,
                reading=reading,
                rule=rule,
            )
        )
    play.carrier = carrier = pick_carrier(play)
    play.touches = [carrier]
    return _PLAYS[reading](play, reading)


def _entry(side: Side, card: ActionCard) -> tuple[str, Reading]:
    """Rule 13.5: an extra attacker earns the power-play column, or gets a side out of a kill."""
    if side.killing:
        return "sh", card.sh
    if side.on_power_play or (side.empty_net and not side.other.on_power_play):
        return "pp", card.pp
    if card.open or card.tight:
        four_or_fewer = side.strength == side.other.strength < FULL_STRENGTH
        offenses = "33" if four_or_fewer else side.style[0] + side.other.style[0]
        if card.open and "3" in offenses and "1" not in offenses:
            return "open", card.open
        if card.tight and "1" in offenses and "3" not in offenses:
            return "tight", card.tight
    return "even", card.even


def _breakout(play: Play, _: Reading) -> Step:
    """Rule 4.12: with no forecheck, the carrier is met at the blue line."""
    carrier = play.carrier
    edge = carrier.offense() - defense_of(find_opponent(play))
    result = play.read(("breakout", edge), carrier.id).result
    return whistle(play, "offside") if result == "offside" else _PLAYS[result](play, result)


def _foul(play: Play, _: Reading) -> Step:
    who = play.read("foul", play.attackers.club).result
    suspect = pick_suspect(play, play.attackers if who == "attacker" else play.defenders)
    if check_penalty(play, suspect, on_card=True):
        return whistle(play, "card_penalty")
    return set_up(play, "outside_only")


def _challenge(play: Play, _: Reading) -> Step:
    if opponent := find_opponent(play):
        number = play.standins.challenge.stop[opponent.defense() - 1]
        if play.check("challenge", number, opponent.id, "4.11"):
            return lose_puck(play)
    return set_up(play, "outside")


def _give_away_breakaway(play: Play, _: Reading) -> Step:
    opponent = find_opponent(play)
    if opponent is None:
        return come_loose(play, "pp_giveaway_breakaway")
    play.give(opponent)
    return "rush"


_PLAYS: Mapping[Reading, Callable[[Play, Any], Step]] = {
    **dict.fromkeys(("outside", "outside_only", "contested", "inside"), set_up),
    **dict.fromkeys(("pass_b", "pass_g", "pass_h"), rolled_pass),
    **dict.fromkeys(("pass_j", "pass_k", "pass_l"), rated_pass),
    **dict.fromkeys(("loose", "turnover", "giveaway"), go_astray),
    "breakout": _breakout,
    "foul": _foul,
    "challenge": _challenge,
    "breakaway": lambda play, _: "rush",
    "giveaway_breakaway": _give_away_breakaway,
}
"""What follows each thing that a card can say."""
