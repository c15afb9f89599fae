"""Tables from scores written as a newspaper would print them."""

from rules.competition.standings import Result, TableRules, rank
from rules.competition.tie_breaks import in_words

SPAIN = ("head_to_head", "head_to_head_goal_difference", "goal_difference", "goals_scored")


def table(clubs, scores, *, adjustments=None, lots=None, **options):
    """Rank one-letter clubs, such as "abc", after scores such as "a 2-0 b, b 1-1 c"."""
    games = (score.replace("-", " ").split() for score in scores.split(",") if score)
    results = [Result(home, away, int(x), int(y)) for home, x, y, away in games]
    rules = TableRules(**options)
    return rank(list(clubs), results, rules, adjustments=adjustments or {}, lots=lots)


def notes(rows):
    return [(row.club, in_words(row.decided_by)) for row in rows]
