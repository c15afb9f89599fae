"""Goals: their time, their assists (rule 14.3), and the penalties that they end."""

from rules.hockey.game.facts import GoalScored, PenaltyWiped, ShotKind, ShotTaken, Strength
from rules.hockey.game.incident import MINOR
from rules.hockey.game.play import CARD_SECONDS, Play, Step
from rules.hockey.game.players import Player
from rules.hockey.game.reviews import RULE, goal_stands
from rules.hockey.game.rota import PERIODS
from rules.hockey.game.side import Side
from rules.hockey.game.stoppages import stop_play, whistle

MOST_ASSISTS = 2


def score(play: Play, kind: ShotKind, rule: str, *, empty_net: bool = False) -> Step:
    """Count a goal for the carrier, unless a review takes it away."""
    side, scorer, shot = play.attackers, play.carrier, play.table.last
    if not goal_stands(play):
        play.note(ShotTaken(club=side.club, player=scorer.id, kind=kind, result="saved", rule=RULE))
        return stop_play(play, "video_review", None)
    second = play.roll("goal_time", sides=CARD_SECONDS, who=scorer.id, rule="house clock")
    play.last_goal = max(play.last_goal, play.clock - CARD_SECONDS + second)
    assists = [] if kind == "penalty_shot" else _assists(play)
    strength: Strength = "short_handed" if side.other.on_power_play else "even"
    if side.on_power_play and kind != "penalty_shot":
        strength = "power_play"
    play.note(
        GoalScored(
            club=side.club,
            period=play.period,
            clock=play.last_goal,
            player=scorer.id,
            assists=tuple([player.id for player in assists]),
            kind=kind,
            strength=strength,
            empty_net=empty_net,
            rule=rule,
            because=(shot,),
        )
    )
    side.goals += 1
    side.pulling &= side.lead < 0
    _end_a_minor(play, power_play=strength == "power_play")
    if not empty_net:
        _charge_goalie(side.other)
    play.time_up |= play.period > PERIODS
    play.lines_stale = True
    return whistle(play, "goal")


def bar_for(roll: int) -> int:
    """Rule 14.3: half a d20, rounded up."""
    return (roll + 1) // 2


def _assists(play: Play) -> list[Player]:
    scorer, side = play.carrier, play.attackers
    helpers = [each for each in dict.fromkeys(reversed(play.touches)) if each is not scorer]
    if len(helpers) >= MOST_ASSISTS:
        return helpers[:MOST_ASSISTS]
    bar = bar_for(play.roll("assist_bar", sides=20, who=side.club, rule="14.3"))
    others = [each for each in side.unit.skaters if each is not scorer and each not in helpers]
    reached = [each for each in others if each.card.assist_bar >= bar]
    if len(reached) > 1:
        reached = [play.pick("assist", reached, lambda s: s.card.playmaking, side.club, "14.3")]
    return [*helpers, *reached]


def _end_a_minor(play: Play, *, power_play: bool) -> None:
    """A goal ends one minor: one that is being served, or else a delayed one (rule 13.5)."""
    side, calls = play.defenders, play.incident.calls
    if power_play and (released := side.box.end_a_minor()):
        play.note(PenaltyWiped(club=side.club, player=released.id, rule="18.0"))
    elif waiting := next((call for call in calls if call.minutes == MINOR), None):
        calls.remove(waiting)
        play.note(PenaltyWiped(club=side.club, player=waiting.player.id, delayed=True, rule="13.5"))


def _charge_goalie(side: Side) -> None:
    goalie = side.goalie
    goalie.goals_against += 1
    if goalie is side.starter and goalie.goals_against == side.orders.replace_goalie_after:
        side.goalie = side.spare_goalie or goalie
