"""Tabletop hockey: a house base game under the Ultra-Super Advanced addendum."""

from rules.hockey.rulebook import HockeyRulebook

REVISIONS = (HockeyRulebook(),)
