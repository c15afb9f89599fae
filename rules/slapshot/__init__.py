"""Slapshot, the card game: its games, its boards and its tournament."""

from rules.season.sport import Sport
from rules.slapshot.sport import Slapshot

REVISIONS: tuple[Sport, ...] = (Slapshot(),)
