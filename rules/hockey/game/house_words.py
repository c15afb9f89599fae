"""How the play-by-play words the house tables and the action cards, whose files hold only codes."""

from rules.core.words import words

_TABLES = {
    "miss": "where a missed shot goes",
    "save": "what follows a save",
    "penalty_kind": "what is called",
    "serious": "how serious it is",
    "scrum": "whom the referee watches in the crease",
    "foul": "which side the referee watches",
    "faceoff": "the faceoff",
    "draw_play": "what comes of the draw",
    "lost_pass": "where the pass goes instead",
    "hook": "a rare play as he goes by",
    "rush_kind": "the kind of rush",
    "broken_rush": "what follows the broken pass",
    "goal_rare": "the rare play",
    "crash": "the crash in the crease",
    "breakout": "the breakout",
    "kill_ice": "icing the puck",
    "kill_skate": "skating with the puck",
    "kill_play": "playing the puck",
}
_RESULTS = {
    "attacker": "the attackers",
    "breakaway": "a chance of a rush",
    "breakout": "a breakout against one defender",
    "card": "his side plays the next card",
    "carried": "his side keeps the puck for the next card",
    "challenge": "a defender challenges the carrier",
    "clean": "a clean breakaway",
    "cleared": "it is cleared, and the power play has the next card",
    "contest": "nobody is hurt, and play goes on",
    "contested": "an inside shot, if the shooter can take a hit",
    "defender": "the defenders",
    "defenders": "the defenders get the puck",
    "deflection": "a forward tips it if it came from the point, and otherwise it is loose",
    "faceoff": "play stops for a faceoff",
    "fails": "he misses",
    "fails_penalty_check": "he misses, and may be penalized",
    "fight": "a fight, or matching minors if the rival is rated D",
    "foul": "the referee looks for a foul",
    "giveaway": "the other side takes the puck and attacks at once",
    "giveaway_breakaway": "the carrier's opponent takes the puck and starts a rush",
    "goal": "the goal stands",
    "goalie": "the goalie",
    "goalie_attack": "the goalie is run into",
    "goalie_pass": "he may start an attack",
    "home": "the home side wins it",
    "hooked": "he is hooked down",
    "inside": "an inside shot",
    "intercepted": "the power play takes the puck and attacks at once",
    "killed": "the next card is killed",
    "loose": "the puck is loose",
    "nothing": "nobody",
    "outside": "a chance to shoot from outside, pass or penetrate",
    "outside_only": "only an outside shot, or a dump-in",
    "pass_b": "a pass for a contested shot",
    "pass_g": "a pass for an outside chance",
    "pass_h": "a pass for an outside chance",
    "pass_j": "a pass for an inside shot if the carrier's passing is J or better",
    "pass_k": "a pass for an inside shot if the carrier's passing is K or better",
    "pass_l": "a pass for an inside shot if the carrier's passing is L",
    "scrum": "pushing in the crease",
    "serious": "a serious foul",
    "skater_injury": "the attacker may be hurt",
    "takes_penalty_check": "he takes the puck, but may be penalized",
    "turnover": "the other side takes the puck",
    "visitors": "the visitors win it",
}


def subject(purpose: str) -> str | None:
    """Return what a roll decides, if it is on a house table."""
    return _TABLES.get(purpose)


def meaning(result: str) -> str:
    """A code such as "double_minor" speaks for itself."""
    return _RESULTS.get(result, words(result))
