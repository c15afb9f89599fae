"""The names under which a game reports its statistics and incidents to a league."""

GOALS = "goals"
ASSISTS = "assists"
SHOTS = "shots"
"""Shots on goal. A penalty shot is one, and a try in a shootout is not."""
PENALTY_MINUTES = "penalty_minutes"
PLUS_MINUS = "plus_minus"
POWER_PLAY_GOALS = "power_play_goals"
SHORT_HANDED_GOALS = "short_handed_goals"
GAME_WINNING_GOALS = "game_winning_goals"
FIGHTS = "fights"
FACEOFFS_WON = "faceoffs_won"
FACEOFFS_LOST = "faceoffs_lost"
SECONDS = "seconds"
SHOTS_AGAINST = "shots_against"
GOALS_AGAINST = "goals_against"
WINS = "wins"
LOSSES = "losses"
"""In overtime and in a shootout too."""
SHUTOUTS = "shutouts"
STARTS = "starts"

SKATER_STATS = (
    GOALS,
    ASSISTS,
    SHOTS,
    PENALTY_MINUTES,
    PLUS_MINUS,
    POWER_PLAY_GOALS,
    SHORT_HANDED_GOALS,
    GAME_WINNING_GOALS,
    FIGHTS,
    FACEOFFS_WON,
    FACEOFFS_LOST,
    SECONDS,
)
GOALIE_STATS = (SECONDS, SHOTS_AGAINST, GOALS_AGAINST, WINS, LOSSES, SHUTOUTS, STARTS)
"""A goalie may have assists, penalty minutes and fights besides."""
STATS = tuple(dict.fromkeys(SKATER_STATS + GOALIE_STATS))

# The kinds of incident.
INJURY = "injury"
"""One that ends a player's game."""
SUSPENSION = "suspension"
MISCONDUCT = "misconduct"
INSTIGATOR = "instigator"
"""It covers the misconduct that comes with it."""
GAME_MISCONDUCT = "game_misconduct"
GROSS_MISCONDUCT = "gross_misconduct"
MATCH = "match"
BENCH_CLEARING_BRAWL = "bench_clearing_brawl"
"""There is one for each club, and it names no player."""

GAMES_OUT = "games_out"
"""The one value of an injury or a suspension: the games to be missed after this one."""
