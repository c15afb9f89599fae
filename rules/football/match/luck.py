"""The rolls of a match that are good or bad for a club."""

from collections.abc import Iterable, Iterator

from rules.core.events import Event, Roll
from rules.core.luck import Prospect, Stake, staked
from rules.football.match.cast import Cast

_PROSPECTS = {
    "shot": Prospect("goals from shots", scores=True),
    "penalty_kick": Prospect("goals from penalties", scores=True),
    "shootout_kick": Prospect("goals in shoot-outs", scores=True),
    "shootout_lot": Prospect("lots won"),
    "penalty_conceded": Prospect("penalties conceded", good=False),
    "booking": Prospect("bookings", good=False),
    "send_off": Prospect("sendings-off", good=False),
    "injury": Prospect("injuries", good=False),
}


def stakes(cast: Cast, events: Iterable[Event]) -> Iterator[Stake]:
    for event in events:
        if isinstance(event, Roll) and (prospect := _PROSPECTS.get(event.purpose)):
            yield staked(event, *cast.sides_of(event.who), prospect)
