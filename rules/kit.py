"""All that a small sport in another package needs. See docs/interfaces/own-rulebook.md."""

from rules.core.game import Outcome
from rules.core.table import Question
from rules.core.visibility import Public
from rules.season.facts import PublicFact
from rules.season.sport import Sport

__all__ = ["Outcome", "Public", "PublicFact", "Question", "Sport"]
