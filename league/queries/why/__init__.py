"""Why a thing is so: the chain of events behind it, in sentences."""

from league.queries.why.chain import Link
from league.queries.why.subjects import SUBJECTS, explain

__all__ = ["SUBJECTS", "Link", "explain"]
