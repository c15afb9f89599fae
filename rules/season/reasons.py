"""The reason that a person gives, in his own words, for what he did."""

from rules.core.errors import Refused
from rules.season.names import name_problem

LONGEST_REASON = 500


def check_reason(reason: str) -> None:
    if problem := name_problem(reason, longest=LONGEST_REASON):
        raise Refused("bad_reason", f"The reason cannot be used. {problem}")
