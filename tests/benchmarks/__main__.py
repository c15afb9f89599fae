"""`make bench`: measures on SQLite, and on PostgreSQL too if DATABASE_URL names a server."""

import json
import os
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

from league.cli.output import say, show_table
from tests.benchmarks.figures import all_figures, summary
from tests.benchmarks.process import measured_apart, set_up_django


def databases():
    url = os.environ.get("DATABASE_URL", "")
    return {"SQLite": ""} | ({"PostgreSQL": url} if url.startswith("postgres") else {})


def measure(figures, tiny):
    """Return the ratios by figure and database. A figure that failed anywhere is left out."""
    groups = defaultdict(list)
    for each in figures:
        groups[each.measure.__module__, each.database].append(each.name)
    results, failed = defaultdict(dict), set()
    for (module, stored), names in groups.items():
        for database, url in databases().items() if stored else [("", "")]:
            say(f"Measuring {', '.join(names)}{database and ' on '}{database}.", stderr=True)
            ratios = measured_apart(module, names, url, tiny)
            if ratios is None:
                failed.update(names)
                continue
            for name in names:
                results[name][database] = summary(ratios[name])
    return {name: result for name, result in results.items() if name not in failed}


def shown(ratio):
    return f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:#.3g}"


def rows(figure, by_database):
    for database, (ratio, low, high) in by_database.items():
        spread = f"{shown(low)}-{shown(high)}" if low < high else ""
        verdict = figure.verdict(ratio)
        yield figure.name, database, shown(ratio), figure.target, verdict, spread, figure.what


def main():
    set_up_django()
    known = all_figures()
    parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"only these, of: {', '.join(known)}")
    parser.add_argument("--json", type=Path, help="also write each ratio here, the worse of two")
    parser.add_argument("--tiny", action="store_true", help="only see that they still run")
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in known]:
        parser.error(f"there is no figure {unknown[0]}. Choose from: {', '.join(known)}")
    if asked.json and not asked.json.parent.is_dir():
        parser.error(f"there is no folder {asked.json.parent}")

    figures = [each for name, each in known.items() if name in (asked.names or known)]
    results = measure(figures, asked.tiny)
    show_table(
        "Ratios to a baseline in the same run",
        ["Name", "Database", ">Median", ">Target", "Verdict", ">Middle half", "~What"],
        [row for name, result in results.items() for row in rows(known[name], result)],
    )
    if asked.json:
        worse = {
            name: known[name].worst(ratio for ratio, _, _ in result.values())
            for name, result in results.items()
        }
        asked.json.write_text(json.dumps(worse, indent=2) + "\n")
    if failed := [each.name for each in figures if each.name not in results]:
        sys.exit(f"Could not measure {', '.join(failed)}.")


if __name__ == "__main__":
    main()
