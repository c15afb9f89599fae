"""Print real hockey seasons against their replays. Exit with 1 if a figure is out of range."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from rules.core.errors import Refused
from tests.rules.hockey.calibration.ranges import misses, ranges
from tests.rules.hockey.calibration.real_season import RealSeason
from tests.rules.hockey.calibration.record import Record, figures
from tests.rules.hockey.calibration.replay import replay

_RESCALABLE = ("shots", "goals", "penalty_minutes")


def main():
    arguments = _arguments()
    try:
        seasons = [RealSeason(arguments.folder, name) for name in arguments.seasons]
    except Refused as refusal:
        return "\n".join([refusal.message, *map(str, refusal.faults)])
    missed = False
    for season in seasons:
        for count in _RESCALABLE:
            if a_game := getattr(arguments, count):
                season.rescale(count, a_game)
        missed |= _compare(season, arguments.replays or 1)
    return int(missed)


def _arguments():
    parser = ArgumentParser(prog="python -m tests.rules.hockey.calibration", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds SEASON-skaters, -goalies and -teams.csv")
    parser.add_argument("seasons", nargs="+", metavar="SEASON", help="such as 2010-11")
    parser.add_argument("--replays", type=int, help="how many replays to add up, if not one")
    for count in _RESCALABLE:
        flag = "--" + count.replace("_", "-")
        parser.add_argument(flag, type=float, help="rescale the files to so many a team a game")
    return parser.parse_args()


def _compare(season, replays):
    """Print a Markdown table, and return whether any figure is out of range."""
    real_record, record = season.record(), Record()
    for number in range(1, replays + 1):
        record.add(replay(season, f"{season.name} {number}"))
    real, replayed = figures(real_record, real_record), figures(record, real_record)
    allowed = ranges(season, real, replays)
    missed = misses(replayed, allowed)
    lines = [f"| {season.name} | Real | Replayed | Range |", "|---|---|---|---|"]
    for name, value in replayed.items():
        known = f"{real[name]:.2f}" if name in real and "correlation" not in name else ""
        limits = "{:.2f} to {:.2f}".format(*allowed[name]) if name in allowed else ""
        lines.append(f"| {name} | {known} | {value:.2f} | {limits}{' MISSED' * (name in missed)} |")
    sys.stdout.write("\n".join(lines) + "\n\n")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
