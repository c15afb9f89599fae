"""Assistants: a club's physio, scout and trainer. Their levels are counters of the club's."""

from rules.football.business.options import BusinessOptions
from rules.football.league.counters import count
from rules.season.state import Club

PHYSIO = "physio"
SCOUT = "scout"
TRAINER = "trainer"


def extra_stamina(club: Club, terms: BusinessOptions) -> int:
    """Return what the club's trainer adds to its players' maximum SP."""
    return terms.trainer_stamina * count(club, TRAINER)
