"""The rolls of a board that are good or bad for a manager: his shots."""

from collections.abc import Iterable, Iterator

from rules.core.events import Event, Roll
from rules.core.luck import Prospect, Stake, staked
from rules.slapshot.facts import GameDecided

_GOALS = Prospect("goals from shots", scores=True)


def stakes(events: Iterable[Event]) -> Iterator[Stake]:
    """Only a game's last fact says whom its shots were against."""
    shots: list[Roll] = []
    for event in events:
        if isinstance(event, Roll) and event.purpose == "shot":
            shots.append(event)
        elif isinstance(event, GameDecided):
            for shot in shots:
                rival = event.away if shot.who == event.home else event.home
                yield staked(shot, str(shot.who), rival, _GOALS)
            shots = []
    yield from (staked(shot, str(shot.who), None, _GOALS) for shot in shots)
