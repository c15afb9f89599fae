"""Does a week cost more as a league ages? Prints the ratios as JSON.

Two `saefl` leagues are played, into season 2 and into season 20, as far as the same league round.
That week is then played and rolled back, in one league and the other by turns.
"""

import json
import os
import sys
import time
import tracemalloc
from statistics import median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection  # noqa: E402

from league.access.viewer import operator  # noqa: E402
from league.commands.advancing import advance  # noqa: E402
from league.commands.desk import rehearsal  # noqa: E402
from league.commands.founding import found_league  # noqa: E402
from league.importers.league_file import read_league_file  # noqa: E402
from league.importers.presets import preset  # noqa: E402
from league.projections.snapshots import load_league  # noqa: E402

LEAGUE_ROUND = 8
"""It has no midweek match in any season, so both weeks have the same eighteen games."""
GAMES = 18
ROUNDS = 21


def league_in(season):
    viewer = operator(f"season-{season:02}", new=True)
    found_league(viewer, read_league_file(preset("saefl")), seed="bench")
    advance(viewer, seasons=season - 1)
    advance(
        viewer, weeks=load_league(viewer.league).league.season.league_weeks[LEAGUE_ROUND - 1] - 1
    )
    return viewer


def play_week(viewer):
    with rehearsal(dry_run=True):
        assert advance(viewer, weeks=1).games == GAMES


def seconds(viewer):
    # PostgreSQL does its share of the work in another process, which only the wall clock counts.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
    start = clock()
    play_week(viewer)
    return clock() - start


def peak_bytes(viewer):
    tracemalloc.start()
    play_week(viewer)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def ratio(measure, old, young, rounds):
    return median(measure(old) / measure(young) for _ in range(rounds))


def main():
    print(f"Playing twenty seasons on {connection.display_name}.", file=sys.stderr)  # noqa: T201
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        young, old = league_in(2), league_in(20)
        ratios = {
            "week_time": ratio(seconds, old, young, ROUNDS),
            "week_memory": ratio(peak_bytes, old, young, 3),
        }
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
    sys.stdout.write(json.dumps(ratios))


if __name__ == "__main__":
    main()
