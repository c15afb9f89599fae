"""Shortening a list of faults in which one mistake fills many rows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rules.core.errors import Fault

_ROW = re.compile(r"(.*, (?:row|line)) ([0-9]+)(, column .*|)")
_MOST_APART = 3
"""Up to this many faults that are alike keep a line each."""


def folded(faults: Iterable[Fault]) -> Iterator[Fault]:
    """Yield one fault for all that differ only in their row, where the first of them stood."""
    alike = defaultdict[tuple[str, str, str], list[int]](list)
    keyed = []
    for fault in faults:
        row = _ROW.fullmatch(fault.place)
        keyed.append((fault, key := (row[1], row[3], fault.message) if row else None))
        if row and key:
            alike[key].append(int(row[2]))
    many = {key for key, rows in alike.items() if len(rows) > _MOST_APART}
    for fault, key in keyed:
        if key is None or key not in many:
            yield fault
        elif rows := alike.pop(key, None):
            yield Fault(f"{key[0]}s {', '.join(_runs(rows))}{key[1]}", fault.message)


def _runs(rows: Sequence[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted(set(rows))), key=lambda each: each[1] - each[0]):
        first, *rest = (row for _, row in run)
        yield f"{first}-{rest[-1]}" if rest else str(first)
