"""Each roll of a match in a sentence: who, what for, the die, the number needed and the result."""

from rules.core.events import Roll
from rules.football.match.cast import Cast
from rules.football.match.emp import FULL_TIME
from rules.football.units import from_hundredths

_CHANCES = {
    "booking": ("a booking", "booked", "not booked"),
    "send_off": ("a send-off", "sent off, if still on the pitch", "not sent off"),
    "injury": ("an injury", "injured, if still on the pitch", "not injured"),
    "penalty_conceded": ("giving away a penalty", "a penalty", "no penalty"),
    "shootout_lot": ("the lot that ends the shoot-out", "won", "lost"),
}
_MINUTES = {
    "send_off_minute": "the send-off",
    "injury_minute": "the injury",
    "shot_minute": "a shot",
    "penalty_minute": "a penalty",
}
_KICKS = {"shot": "a shot", "penalty_kick": "a penalty", "shootout_kick": "a shoot-out kick"}


def tell_roll(roll: Roll, cast: Cast) -> str:
    return f"{cast.full(roll.who)} rolls {roll.value} on a d{roll.sides} for {_meaning(roll)}."


def _meaning(roll: Roll) -> str:
    if roll.at_most is not None:
        subject, success, failure = _CHANCES[roll.purpose]
        needed = f"which takes {roll.at_most} or less" if roll.at_most else "with no chance of one"
        return f"{subject}, {needed}: {success if roll.value <= roll.at_most else failure}"
    if roll.above is not None:
        needed = f"needing more than {roll.above} (keeper's skill {from_hundredths(roll.above)})"
        return f"{_KICKS[roll.purpose]}, {needed}: {'goal' if roll.value > roll.above else 'saved'}"
    if roll.purpose in _MINUTES:
        # The die has a face for each minute that is left.
        minute = FULL_TIME - roll.sides + roll.value
        return f"the time of {_MINUTES[roll.purpose]}: minute {minute}"
    if roll.purpose == "injury_result":
        return f"the kind of injury: line {roll.value} of the injury chart"
    return (
        "the shooter: the outfielder at whom the shooting weights of those on the pitch, "
        f"added in sheet order, reach {roll.value}"
    )
