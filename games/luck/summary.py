"""Summing up one game's rolls, by who made them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct

from games.luck.sums import Throws, throws_of
from games.rulebooks import rulebook
from rules.core.charts import Charts
from rules.core.events import ClubId, Event, Roll
from rules.core.game import GameOpened
from rules.core.luck import Stake
from rules.core.waits import TakenBack, abandoned

SEEDED = ""
"""The source of the rolls that come from a game's key."""


class Summary(Struct):
    sources: dict[str, Throws]
    repeats: bool
    """Whether it is a replay with another game's dice."""


def summarise(
    opening: GameOpened, charts: Charts, events: Sequence[Event], part: range | None = None
) -> Summary:
    """`events` is a whole stream. With `part`, only the events with those numbers are counted."""
    part, gone = part or range(1, len(events) + 1), abandoned(events)
    kept = [events[seq - 1] for seq in part if seq not in gone]
    rolls, stakes = defaultdict[str, list[Roll]](list), defaultdict[str, list[Stake]](list)
    for event in kept:
        if isinstance(event, Roll):
            rolls[event.by].append(event)
    sport = rulebook(opening.rulebook, opening.revision)
    for stake in sport.stakes(opening, charts, kept):
        stakes[stake.roll.by].append(stake)
    dither = Random(opening.game)
    sources = defaultdict(Throws, {by: throws_of(rolls[by], stakes[by], dither) for by in rolls})
    for seq in sorted(gone):
        if seq in part and isinstance(roll := events[seq - 1], Roll):
            sources[roll.by].abandoned += 1
    for by, club in _taken_back_against(opening, charts, events, part):
        against = sources[by].taken_back_against
        against[club] = against.get(club, 0) + 1
    return Summary(dict(sources), repeats=opening.dice_of is not None)


def _taken_back_against(
    opening: GameOpened, charts: Charts, events: Sequence[Event], part: range
) -> Iterator[tuple[str, ClubId]]:
    """Yield the typist of each roll that was taken back, and the club that it had gone against."""
    sport = rulebook(opening.rulebook, opening.revision)
    for taken in events:
        if isinstance(taken, TakenBack) and taken.roll in part:
            then = events[: taken.roll]
            gone = abandoned(then)
            kept = (event for seq, event in enumerate(then, start=1) if seq not in gone)
            for stake in sport.stakes(opening, charts, kept):
                loser = stake.rival if stake.happened == stake.prospect.good else stake.club
                if stake.roll is then[-1] and loser:
                    yield stake.roll.by, loser
