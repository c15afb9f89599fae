"""Rebounds (rule 5.31, chart 29) and their rare plays (chart 30)."""

from rules.hockey.game.chances import contested
from rules.hockey.game.fights import fight, past_double_line
from rules.hockey.game.goals import score
from rules.hockey.game.injuries import check_goalie_injury, check_injury
from rules.hockey.game.matchups import lose_puck, nearest_defender, pick_shooter
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Skater
from rules.hockey.game.shots import note_shot, shoot
from rules.hockey.game.stoppages import stop_play, whistle

REBOUND_DIE = 40


def rebound(play: Play) -> Step:
    numbers, ours, theirs = play.standins.rebound, play.attackers, play.defenders
    roll = play.roll("scramble", sides=REBOUND_DIE, who=ours.club, rule="5.31")
    attacker = play.carrier = pick_shooter(play, "inside")
    if roll <= numbers.crash:
        crash = play.read("crash", attacker.id).result
        if crash == "skater_injury":
            return _injury_stoppage(play, attacker)
        if crash == "goalie_attack":
            check_goalie_injury(play, theirs.goalie)
            return whistle(play, "defender_injury_check")
    elif ours.outnumbered or theirs.outnumbered:
        stronger = theirs if ours.outnumbered else ours
        if roll > REBOUND_DIE - numbers.automatic[stronger.manpower]:
            return shoot(play, "close") if stronger is ours else lose_puck(play)
    defender = nearest_defender(play)
    result = play.read((29, "main", attacker.offense(), defender.defense()), attacker.id).result
    if result == "rebound_shot":
        return shoot(play, "close")
    if result == "cleared":
        play.give(defender)
        return "forecheck"
    return _rare_play(play, attacker, defender)


def _rare_play(play: Play, attacker: Skater, defender: Skater) -> Step:
    match play.read((30, "main"), attacker.id).result:
        case "contested_rebound":
            return contested(play, defender, "close")
        case "matching_minors":
            return _jostle(play, attacker, defender)
        case "high_stick":
            ours = attacker.side
            return stop_play(play, "high_stick", ours if ours.on_power_play else None)
        case "off_skate":
            if play.read((30, "review"), attacker.id).result == "goal":
                return score(play, "skate", "chart 30")
            note_shot(play, "skate", "waved_off", "chart 30")
            return stop_play(play, "no_goal", None)
        case "collision":
            who = play.read((30, "collision"), attacker.id).args["who"]
            return _injury_stoppage(play, attacker if who == "attacker" else defender)
        case _:
            return "loose_zone"


def _jostle(play: Play, attacker: Skater, defender: Skater) -> Step:
    grounds = play.grounds("chart 30")
    for player in (attacker, defender):
        play.incident.call(player, "minor", grounds)
    if past_double_line(play, "chart 30", attacker, defender):
        fight(play, attacker, defender)
    return whistle(play, "one_each_team_in_zone")


def _injury_stoppage(play: Play, skater: Skater) -> Step:
    check_injury(play, skater, "rebound")
    attacking = skater.side is play.attackers
    return whistle(play, "attacker_injury_check" if attacking else "defender_injury_check")
