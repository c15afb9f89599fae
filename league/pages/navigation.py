"""The links at the top of a league's pages."""

from typing import NamedTuple

from django.urls import reverse

from league.access.viewer import Viewer
from league.queries.leagues import LeagueSummary, sport_of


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

    sport = sport_of(league)
    return Navigation(
        site=items(
            ("league", "Home", True),
            ("tables", "Tables", True),
            ("fixtures", "Boards" if sport.has_boards else "Fixtures", True),
            ("cups", "Knock-outs", not sport.has_boards),
            ("clubs", "Clubs", True),
            ("leaders", "Leaders", sport.stats.names),
            ("injuries", "Injuries and bans", sport.ratings),
            ("transfers", "Transfers", sport.has_market),
            ("seasons", "History", True),
            ("rules", "Rules", True),
            ("rulings", "Fair play", True),
        ),
        desks=items(("desk", "My desk", viewer.roles), ("office", "Office", viewer.commissioner)),
    )
