"""Tabletop hockey: a house base game under the Ultra-Super Advanced addendum."""

from rules.hockey.sport import Hockey
from rules.season.sport import Sport

REVISIONS: tuple[Sport, ...] = (Hockey(),)
