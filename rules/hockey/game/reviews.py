"""Event 7 of the Z-chart: the game's first goal goes to the video judge."""

from rules.hockey.game.facts import GoalReviewed
from rules.hockey.game.play import Play

RULE = "Z 7"


def goal_stands(play: Play) -> bool:
    """Ruling Z10: the side that rolls higher has its way. Only one goal is ever reviewed."""
    if not play.review_due:
        return True
    play.review_due = False
    shot, home, away = play.table.last, 0, 0
    while home == away:
        home, away = (
            play.roll("video_review", sides=6, who=side.club, rule=RULE) for side in play.sides
        )
    stands = (home > away) == (play.attackers is play.home)
    because = (shot, play.table.last - 1, play.table.last)
    play.note(GoalReviewed(club=play.attackers.club, stands=stands, rule=RULE, because=because))
    return stands
