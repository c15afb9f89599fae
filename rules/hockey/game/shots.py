"""Shots: hitting the net, beating the goalie, and where the puck goes if it does not."""

from typing import Literal, TypeAlias

from rules.hockey.game.facts import ShotKind, ShotResult, ShotTaken
from rules.hockey.game.goals import score
from rules.hockey.game.matchups import come_loose, lose_puck, steal
from rules.hockey.game.penalties import check_penalty, pick_suspect
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Goalie, Player, Skater
from rules.hockey.game.stoppages import stop_play, whistle

Attempt: TypeAlias = Literal["outside", "inside", "close", "deflection"]

ON_NET_DIE, LEAST_ON_NET, MOST_ON_NET = 200, 20, 190
GOAL_DIE = 1000
_PER_AIM = 10


def shoot(play: Play, kind: Attempt, cover: int | None = None, *, open_net: bool = False) -> Step:
    """Take the carrier's shot. `cover` is the defense of whoever is on him."""
    shots, shooter = play.charts.shots, play.carrier
    if kind == "outside":
        numbers, rule = shots.outside, "shots outside"
    elif kind == "close":
        numbers, rule = shots.close, "shots close"
    else:
        numbers, rule = shots.inside, "shots inside"
    on_net = numbers.on_net + _PER_AIM * shooter.card.aim + play.occasion.pace
    if cover:
        on_net += shots.modifiers.cover[cover - 1]
    if on_net < LEAST_ON_NET or on_net > MOST_ON_NET:
        on_net = min(max(on_net, LEAST_ON_NET), MOST_ON_NET)
    if play.roll("on_net", sides=ON_NET_DIE, who=shooter.id, at_most=on_net, rule=rule) > on_net:
        note_shot(play, kind, "missed", rule)
        return _after_miss(play, kind)
    if open_net or play.defenders.empty_net:
        return _confirm_goal(play, kind, "13.0", empty_net=True)
    plain, plus = _goal_numbers(play, numbers.goal)
    needed = plus if play.attackers.on_power_play else plain
    roll = play.roll("goal", sides=GOAL_DIE, who=shooter.id, at_most=needed, rule=rule)
    if roll <= needed:
        return _confirm_goal(play, kind, rule, empty_net=False)
    note_shot(play, kind, "saved", rule)
    # Rule 13.5: without a power play, Goal+ is a save that the goalie holds on to.
    return whistle(play, "save") if roll <= plus else _after_save(play)


def one_on_one(play: Play, purpose: str, shooter: Skater, goalie: Goalie) -> bool:
    """Rule 28.2: return whether a penalty shot, or a try in a shootout, goes in."""
    number = play.charts.shots.shootout.goal * (shooter.card.finish + 100) * goalie.leak // 20_000
    return play.roll(purpose, sides=GOAL_DIE, who=shooter.id, at_most=number, rule="28.2") <= number


def note_shot(play: Play, kind: ShotKind, result: ShotResult, rule: str) -> None:
    if not play.in_detail:
        return
    shooter = play.carrier
    play.note(
        ShotTaken(
            club=shooter.side.club,
            player=shooter.id,
            kind=kind,
            result=result,
            rule=rule,
            because=(play.table.last,),
        )
    )


def _goal_numbers(play: Play, base: int) -> tuple[int, int]:
    """Return the highest d1000 for a goal, and the highest for Goal+."""
    side, modifiers = play.attackers, play.charts.shots.modifiers
    number = base * play.carrier.card.finish * side.other.goalie.leak * side.venue
    number = number * play.occasion.goal_scale // 100**4
    if side.manpower in modifiers.open_ice:
        number = number * modifiers.open_ice[side.manpower] // 100
    plus = number * modifiers.plus_percent // 100
    cap = modifiers.goal_cap
    return (number, plus) if plus <= cap else (min(number, cap), cap)


def _confirm_goal(play: Play, kind: Attempt, rule: str, *, empty_net: bool) -> Step:
    """Rules 5.81 and 5.91: any goal may turn out to be a rare play."""
    shooter = play.carrier.id
    doubted = play.check("goal_doubt", play.standins.goal_rare.trigger, shooter, "5.81")
    if not doubted or (result := play.read("goal_rare", shooter).result) == "goal":
        return score(play, kind, rule, empty_net=empty_net)
    note_shot(play, kind, result, "5.81")
    if result == "post":
        return "loose_zone"
    if result == "crossbar":
        return stop_play(play, "crossbar", play.defenders)
    return whistle(play, "kicked_in")


def _after_miss(play: Play, kind: Attempt) -> Step:
    side, shooter = play.attackers, play.carrier
    result = play.read("miss", shooter.id).result
    if result == "deflection" and kind == "outside" and shooter in side.unit.backs:
        play.pass_to(play.pick_any("deflector", side.unit.forwards, side.club, "25"))
        return shoot(play, "deflection")
    if result == "faceoff":
        return stop_play(play, "puck_out_of_play", play.defenders)
    return _retrieve(play) if result == "defenders" else come_loose(play, "shot_result")


def _after_save(play: Play) -> Step:
    goalie = play.defenders.goalie
    match play.read("save", goalie.id).result:
        case "faceoff":
            return whistle(play, "save")
        case "defenders":
            return _retrieve(play)
        case "rebound":
            play.touches.append(play.carrier)
            return "rebound"
        case "loose":
            return come_loose(play, "goalie_result")
        case "goalie_pass":
            return _goalie_pass(play, goalie)
        case _:
            return _scrum(play, goalie)


def _retrieve(play: Play) -> Step:
    """A defender gathers the puck in his own end. Each back is twice as likely as a forward."""
    side = play.defenders
    unit = side.unit
    left, right = unit.backs
    chances = (*unit.forwards, left, left, right, right)
    play.give(play.pick_any("retriever", chances, side.club, "house pick"))
    return "forecheck"


def _goalie_pass(play: Play, goalie: Goalie) -> Step:
    number = goalie.card.assist + play.standins.goalie_pass.number
    if not play.check("goalie_pass", number, goalie.id, "standins goalie_pass"):
        return lose_puck(play)
    step = steal(play)
    play.touches.append(goalie)
    return step


def _scrum(play: Play, goalie: Goalie) -> Step:
    result = play.read("scrum", goalie.id).result
    if result == "nothing":
        return whistle(play, "save")
    suspect: Player = goalie
    if result != "goalie":
        suspect = pick_suspect(play, play.attackers if result == "attacker" else play.defenders)
    return whistle(play, "goalie_card_penalty" if check_penalty(play, suspect) else "save")
