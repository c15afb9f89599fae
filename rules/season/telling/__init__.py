"""Each event of a league's stream in a sentence."""

# Importing a module registers its sentences.
from rules.season.telling import (  # noqa: F401
    business,
    calendar,
    changes,
    clubs,
    competitions,
    disputes,
    entries,
    moving_in,
    office,
    questions,
    reports,
    rulings,
)
from rules.season.telling.registry import Names, has_sentence, tell, tells

__all__ = ["Names", "has_sentence", "tell", "tells"]
