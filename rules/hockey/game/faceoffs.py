"""Faceoffs (rule 8)."""

from rules.hockey.game.facts import FaceoffTaken
from rules.hockey.game.matchups import come_loose, pass_for
from rules.hockey.game.play import Play, Step


def faceoff(play: Play) -> Step:
    if play.time_up:
        return "done"
    home, away, end = play.home.unit.taker, play.away.unit.taker, play.faceoff_end
    edge = home.card.faceoff - away.card.faceoff
    if extra_man := play.away.outnumbered - play.home.outnumbered:
        edge += extra_man * play.standins.faceoff.power_play
    result = play.read(("faceoff", edge), home.id).result
    winner = None if result == "loose" else home if result == "home" else away
    if play.in_detail:
        play.note(
            FaceoffTaken(
                cause=play.faceoff_cause,
                end=end.club if end else None,
                takers=(home.id, away.id),
                winner=winner.id if winner else None,
                rule="8.3",
            )
        )
    play.touches = []
    if winner is None:
        if end is play.attackers:
            play.turn_over()
        return come_loose(play, "zone_faceoff" if end else "neutral_faceoff")
    play.give(winner)
    if end is not play.defenders:
        return "have"
    chance = play.read("draw_play", winner.id).result
    return "have" if chance == "card" else pass_for(play, chance, "zone_faceoff")
