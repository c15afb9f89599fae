"""What football's competitions are called in a league's log, and the two rounds of its week."""

CUP = "cup"
WORLD_CUP = "world_cup"
INTER_LEAGUE = "inter_league"
QUALIFIER = "inter_league_qualifier"

MIDWEEK = 0
WEEKEND = 1


def play_offs(division: int) -> str:
    return f"play_offs_{division}"
