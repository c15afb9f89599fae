"""The list of pages that the common tests visit. Each `list_*.py` beside this adds its `PAGES`."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from django.test import Client
from django.urls import get_resolver, reverse

from league.pages.cookies import cookie_name
from tests.league.api.stage import COMMISSIONER, EVERYONE, MANAGER

SPORTS = ("football", "hockey", "slapshot")


class Listed(NamedTuple):
    name: str
    """Its route. The route's arguments are taken from the stage's `ids`."""
    allowed: frozenset[str] = EVERYONE
    """Who may open it in a public league."""
    query: str = ""
    """Such as `?place={club}`."""
    ids: Callable | None = None
    """Given the stage, returns more ids or other ones. It may first make what they name."""
    sports: tuple[str, ...] = SPORTS
    by_sport: bool = False
    """Whether it differs enough for the browser to look at it in every sport."""
    post_only: bool = False
    unseen: bool = False
    """Whether other members may be told that there is no such thing."""

    def address(self, stage):
        ids = stage.ids | (self.ids(stage) if self.ids else {})
        [(_, arguments)], *_ = routes()[self.name]
        path = reverse(f"pages:{self.name}", kwargs={name: ids[name] for name in arguments})
        return path + self.query.format(**ids)

    def readers(self):
        return [role for role in (COMMISSIONER, MANAGER) if role in self.allowed]


def routes():
    _, resolver = get_resolver().namespace_dict["pages"]
    return resolver.reverse_dict


def every_page():
    files = sorted(Path(__file__).parent.glob("list_*.py"))
    return [page for file in files for page in import_module(f"{__package__}.{file.stem}").PAGES]


def pages_of(sport):
    return [page for page in every_page() if sport in page.sports and not page.post_only]


def client_of(person=None, **options):
    """Return a test client that is signed in with an `Api`'s token."""
    client = Client(**options)
    if person and person.token:
        client.cookies[cookie_name()] = person.token
    return client
