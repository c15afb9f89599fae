"""The codes of refusals, found in the source."""

import re
from collections import defaultdict
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]

_RAISED = re.compile(
    r"\b(Refused|NotFound|Conflict|Forbidden|SignInNeeded|TooOften|Stale|KeyReused)\(\s*\"(\w+)\""
)


def kinds_by_code():
    kinds = defaultdict(set)
    for package in ("rules", "games", "league"):
        for file in (CHECKOUT / package).rglob("*.py"):
            for kind, code in _RAISED.findall(file.read_text(encoding="utf-8")):
                kinds[code].add(kind)
    return kinds
