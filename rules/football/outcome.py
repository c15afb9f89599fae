"""The names under which a match reports its statistics and incidents to a league."""

GOALS = "goals"
SHOTS = "shots"
"""Penalties count as shots. Shoot-out kicks count as nothing."""
PENALTIES = "penalties"
PENALTY_GOALS = "penalty_goals"
SAVES = "saves"
CONCEDED = "conceded"
BOOKINGS = "bookings"
SEND_OFFS = "send_offs"
MINUTES = "minutes"
STARTS = "starts"

STATS = (
    GOALS,
    SHOTS,
    PENALTIES,
    PENALTY_GOALS,
    SAVES,
    CONCEDED,
    BOOKINGS,
    SEND_OFFS,
    MINUTES,
    STARTS,
)

RATING = "rating"
"""The one private statistic: a player's match rating, in hundredths."""

# The kinds of incident. An illegal formation names no player.
BOOKING = "booking"
SEND_OFF = "send_off"
INJURY = "injury"
ILLEGAL_FORMATION = "illegal_formation"

# An injury has all of these values, and a send-off has the first. Yes is 1 and no is 0.
MINUTE = "minute"
LEAVES_FIELD = "leaves_field"
STAMINA_LOST = "stamina_lost"
GAMES_OUT = "games_out"
RETIRES = "retires"
