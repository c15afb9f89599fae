"""Telling a traded player, who has a line for each team, from namesakes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from rules.hockey.cardmaker.arithmetic import ratio
from rules.hockey.cardmaker.statistics import Line, SkaterLine
from rules.season.names import name_key

L = TypeVar("L", bound=Line)

_EXTRA_GAMES = 4
"""A traded player can play a few games more than a season has."""


def people(lines: Sequence[L], season_length: int) -> list[list[int]]:
    """Return each person's lines, by index, in the order that they first appear.

    Lines with one name are one man's, unless they differ in `person` or in forward and
    defenseman, share a team, or add up to more games than anyone could play.
    """
    everyone: list[list[int]] = []
    namesakes = defaultdict[tuple[object, ...], list[list[int]]](list)
    for index, line in enumerate(lines):
        defenseman = isinstance(line, SkaterLine) and line.position == "D"
        candidates = namesakes[name_key(line.name), line.person, defenseman]
        for his in candidates:
            games = line.games + sum(lines[each].games for each in his)
            moved = all(lines[each].team != line.team for each in his)
            if moved and games <= season_length + _EXTRA_GAMES:
                his.append(index)
                break
        else:
            candidates.append([index])
            everyone.append(candidates[-1])
    return everyone


def added_up(lines: Sequence[L]) -> L:
    """Return a traded player's whole season, under the team that he played most for."""
    main = max(lines, key=lambda line: line.games)
    totals: dict[str, object] = {}
    for field in main.__struct_fields__:
        values = [getattr(line, field) for line in lines]
        if field == "faceoff_percent" and None not in values:
            weighted = sum(value * line.games for value, line in zip(values, lines, strict=True))
            totals[field] = ratio(weighted, sum(line.games for line in lines))
        elif any(isinstance(value, int) for value in values):
            # Part of a season's ice time would pass for the whole of it.
            partial = field == "seconds" and None in values
            totals[field] = None if partial else sum(value or 0 for value in values)
    return replace(main, **totals)
