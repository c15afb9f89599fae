"""Measuring one module's figures in a new process, since Django reads its settings only once."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, nullcontext, redirect_stdout

import django
from django.db import connection

from tests.benchmarks.figures import figures_in


def set_up_django():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


def measured_apart(module, names, database_url, tiny):
    """Return each figure's ratios by name, or None if the process failed and has said why."""
    finished = subprocess.run(
        [sys.executable, "-m", __name__, module, "tiny" if tiny else "full", *names],
        env=os.environ | {"DATABASE_URL": database_url},
        stdout=subprocess.PIPE,
        check=False,
    )
    return None if finished.returncode else json.loads(finished.stdout)


@contextmanager
def throwaway_database():
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        yield
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)


def main(module, size, *names):
    set_up_django()
    figures = [each for each in figures_in(module) if each.name in names]
    database = throwaway_database if any(each.database for each in figures) else nullcontext
    with redirect_stdout(sys.stderr), database():
        ratios = {each.name: each.measure(size == "tiny") for each in figures}
    json.dump(ratios, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
