"""The statistics that a league shows: what its games count, with points and save percentage."""

from rules.hockey import outcome as told
from rules.season.statistics import Statistics, SuccessRate

POINTS = "points"
SAVE_PERCENTAGE = "save_percentage"

STATISTICS = Statistics(
    names=tuple(dict.fromkeys((POINTS, *told.SKATER_STATS, SAVE_PERCENTAGE, *told.GOALIE_STATS))),
    sums={POINTS: (told.GOALS, told.ASSISTS)},
    rates={SAVE_PERCENTAGE: SuccessRate(tries=told.SHOTS_AGAINST, failures=told.GOALS_AGAINST)},
    times=(told.SECONDS,),
    telling=(told.SHOTS, told.PENALTY_MINUTES, told.POWER_PLAY_GOALS, told.FIGHTS),
)
