"""`make bench`: measures on SQLite, and on PostgreSQL too if DATABASE_URL names a server."""

import json
import os
import subprocess
import sys
from pathlib import Path

from league.cli.output import show_table

MEANINGS = {
    "week_time": "A week in season 20, over the same week in season 2",
    "week_memory": "The most memory that it holds at once, likewise",
}


def measured_on(database_url):
    """Each database gets a process of its own, since Django's settings are read once."""
    environment = os.environ | {"DATABASE_URL": database_url}
    command = [sys.executable, "-m", "tests.benchmarks.growth"]
    return json.loads(subprocess.check_output(command, env=environment))


def main(json_file=None):
    urls = {"SQLite": ""}
    if os.environ.get("DATABASE_URL"):
        urls["PostgreSQL"] = os.environ["DATABASE_URL"]
    ratios = {database: measured_on(url) for database, url in urls.items()}
    rows = [
        (name, *(f"{each[name]:.2f}" for each in ratios.values()), meaning)
        for name, meaning in MEANINGS.items()
    ]
    show_table("Ratios", ["Name", *(f">{database}" for database in ratios), "~What"], rows)
    if json_file:
        worse = {name: max(each[name] for each in ratios.values()) for name in MEANINGS}
        Path(json_file).write_text(json.dumps(worse))


main(*sys.argv[1:])
