"""The links at the top of a league's pages."""

from typing import NamedTuple

from django.urls import reverse

from league.access.viewer import Viewer
from league.queries.leagues import LeagueSummary


class Item(NamedTuple):
    label: str
    url: str
    current: bool


class Navigation(NamedTuple):
    site: list[Item]
    desks: list[Item]


def navigation(viewer: Viewer, league: LeagueSummary, section: str) -> Navigation:
    def items(*offered: tuple[str, str, object]) -> list[Item]:
        return [
            Item(label, reverse(f"pages:{name}", args=[league.slug]), name == section)
            for name, label, shown in offered
            if shown
        ]

    return Navigation(
        site=items(("league", "Front page", True), ("disputes", "Disputes", viewer.roles)),
        desks=items(("desk", "My desk", viewer.roles), ("office", "Office", viewer.commissioner)),
    )
