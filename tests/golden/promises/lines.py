"""How promises are written, and when one is broken.

A line with "needs" in it is a demand: it may be dropped, but not added to anything that was
released. A demand that is a bound may also be eased.
"""

import re

NEEDS = " needs "

_BOUND = re.compile(r"(.* needs \w+ (<|>)=?) (\S+)")


def bounds(place, limits):
    """`limits` has keys such as `length <=`, and None where there is no limit."""
    return (f"{place}{NEEDS}{key} {limit}" for key, limit in limits.items() if limit is not None)


def broken(released, current):
    """Return the promises that are gone, and the demands that are new or stricter."""
    gone = {line for line in released - current if NEEDS not in line}
    new = {
        line
        for line in current - released
        if NEEDS in line and line.partition(NEEDS)[0] in released
    }
    return sorted(gone | {line for line in new if not _is_eased(line, released)})


def _is_eased(line, released):
    if not (bound := _BOUND.fullmatch(line)):
        return False
    start, sign, now = bound.groups()
    before = (float(old.removeprefix(start)) for old in released if old.startswith(f"{start} "))
    return any(was <= float(now) if sign == "<" else was >= float(now) for was in before)
