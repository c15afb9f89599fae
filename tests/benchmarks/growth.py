"""Does a league cost more as it ages?

One league is played for fifty seasons, and its database is copied on the way. So the young league
has a young database, and a query that reads a whole table cannot hide.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from django.db import connection
from django.test import Client

from league.commands.advancing import advance
from league.commands.members import issue_token
from league.projections.snapshots import load_league
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import storage_seconds
from tests.benchmarks.seasons import founded

SLUG = "ageing"
REQUESTS_A_ROUND = 5
MANAGE = Path(__file__).parents[2] / "manage.py"
WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
"""A small parent for a command. A child of this process would start with this process's peak."""


class Week(NamedTuple):
    games: int
    week: float
    order: float
    page: float


@contextmanager
def copy_of_database(suffix):
    """Give the name of a copy, which is dropped afterwards."""
    connection.close()
    connection.creation.clone_test_db(suffix, verbosity=0)
    try:
        yield connection.creation.get_test_db_clone_settings(suffix)["NAME"]
    finally:
        connection.creation.destroy_test_db(verbosity=0, suffix=suffix)


@contextmanager
def using(database):
    usual = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = database
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = usual


def peak_memory(database):
    """Run each command as its user would, and return the most memory that its process held."""
    if connection.vendor == "sqlite":
        url = f"sqlite:///{database}"
    else:
        server = urlsplit(os.environ["DATABASE_URL"])
        url = f"{server.scheme}://{server.netloc}/{database}?{server.query}"
    env = os.environ | {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "league.config.settings"}
    with TemporaryDirectory() as folder:
        file = f"{folder}/archive.jsonl"
        commands = {"export": [SLUG, file], "verify": [file], "rebuild": [SLUG]}
        watched = [sys.executable, "-c", WATCHER, sys.executable, MANAGE]
        return {
            name: int(subprocess.check_output([*watched, name, *arguments, "--json"], env=env))
            for name, arguments in commands.items()
        }


def repeated(request, tiny):
    """The first is not timed: it pays for the new connection, and for loading the league."""

    def ask(times):
        for _ in range(times):
            response = request()
            assert response.status_code == 200, response.content

    ask(1)
    return storage_seconds(ask, 1 if tiny else REQUESTS_A_ROUND)


def next_week(viewer, database, tiny):
    with using(database):
        league, client = load_league(SLUG).league, Client(SERVER_NAME="localhost")
        fixture = next(each for each in league.season.this_turn() if each.stage == "open")
        address = f"/api/v1/leagues/{SLUG}/games/{fixture.game}/orders/{fixture.home}/"
        headers = {"Authorization": f"Bearer {issue_token(viewer, 'commissioner').token}"}
        draft = json.dumps(client.get(f"{address}draft/", headers=headers).json())
        order = repeated(
            partial(client.put, address, draft, "application/json", headers=headers), tiny
        )
        page = repeated(partial(client.get, f"/leagues/{SLUG}/"), tiny)
        played = []
        week = storage_seconds(lambda: played.append(advance(viewer, weeks=1)))
        return Week(played[0].games, week, order, page)


def weeks_by_turns(viewer, old, young, tiny):
    """Play the season out in both, but for its last week. Compare the weeks with as many games."""
    for number in range(1, 2 if tiny else load_league(SLUG).league.season.weeks):
        order = (old, young) if number % 2 else (young, old)
        weeks = {database: next_week(viewer, database, tiny) for database in order}
        if weeks[old].games == weeks[young].games:
            yield weeks[old], weeks[young]


class Ageing(NamedTuple):
    time: dict[str, list[float]]
    memory: dict[str, float]


@cache
def ageing(tiny):
    middle, last = (2, 3) if tiny else (10, 49)
    viewer = founded(SLUG, tiny)
    with ExitStack() as stack:
        advance(viewer, seasons=1)
        young, one = (stack.enter_context(copy_of_database(name)) for name in ("young", "one"))
        advance(viewer, seasons=middle - 1)
        ten = stack.enter_context(copy_of_database("ten"))
        with ThreadPoolExecutor(1) as other_core:
            peaks = other_core.map(peak_memory, [one, ten])
            advance(viewer, seasons=last - middle)
            small, large = peaks
        pairs = list(weeks_by_turns(viewer, connection.settings_dict["NAME"], young, tiny))
    return Ageing(
        time={
            part: [getattr(late, part) / getattr(early, part) for late, early in pairs]
            for part in ("week", "order", "page")
        },
        memory={command: large[command] / small[command] for command in small},
    )


@figure("The worst of a week, an order and a page: season 50 over 2", at_most=1.2, database=True)
def growth(tiny):
    return max(ageing(tiny).time.values(), key=median)


@figure("A week in season 50, over season 2", database=True)
def growth_of_week(tiny):
    return ageing(tiny).time["week"]


@figure("An order in season 50, over season 2", database=True)
def growth_of_order(tiny):
    return ageing(tiny).time["order"]


@figure("The front page in season 50, over season 2", database=True)
def growth_of_page(tiny):
    return ageing(tiny).time["page"]


@figure("Peak memory to export ten seasons, over one", at_most=1.5, database=True)
def export_memory(tiny):
    return [ageing(tiny).memory["export"]]


@figure("Peak memory to verify ten seasons, over one", at_most=1.5, database=True)
def verify_memory(tiny):
    return [ageing(tiny).memory["verify"]]


@figure("Peak memory to rebuild ten seasons, over one", at_most=1.5, database=True)
def rebuild_memory(tiny):
    return [ageing(tiny).memory["rebuild"]]
