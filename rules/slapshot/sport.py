"""Slapshot as a sport."""

from rules.season.sport import Sport
from rules.slapshot.rulebook import SlapshotRulebook


class Slapshot(SlapshotRulebook, Sport):
    pass
