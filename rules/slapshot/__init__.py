"""Slapshot: a card game for 2 to 10 managers at a board, and its tournament."""

from rules.season.sport import Sport
from rules.slapshot.sport import Slapshot

REVISIONS: tuple[Sport, ...] = (Slapshot(),)
