"""Tabletop hockey: a house base game under the Ultra-Super Advanced addendum."""
