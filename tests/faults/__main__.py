"""`make faults`: puts leagues through faults, and says what it did. See docs/hosting/faults.md."""

import signal
import sys
import time
from argparse import ArgumentParser
from collections import Counter

from league.cli.output import say, show_table
from tests.faults.bouts import COMMAND, TURN, WRITE
from tests.faults.faults import FAULTS
from tests.faults.stages import STAGES
from tests.faults.trial import trial_on

_TOTALS = ("receipts", "games", "seasons", "jobs taken back")


def arguments():
    parser = ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--count", type=int, default=50, help="Faults, shared by the set-ups.")
    parser.add_argument("--only", choices=STAGES, help="Use one set-up.")
    parser.add_argument("--no-mount", action="store_true", help="Limit file sizes instead.")
    return parser.parse_args()


def report(setup, disk, tally):
    rows = [(name, tally[name], tally[f"{name}, felt"]) for name, *_ in FAULTS if tally[name]]
    show_table(f"{setup}, with {disk} for a full disk", ["Fault", ">Struck", ">Felt"], rows)
    say("In flight: " + ", ".join(f"{each} {tally[each]}" for each in (WRITE, TURN, COMMAND)))
    say("Checked: " + ", ".join(f"{each} {tally[each]}" for each in _TOTALS))


def main():
    # So that the servers are stopped, and the disk unmounted.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    asked, total = arguments(), Counter()
    setups = [asked.only] if asked.only else list(STAGES)
    for number, setup in enumerate(setups):

        def progress(text, setup=setup):
            say(f"{time.strftime('%T')} {setup}: {text}", stderr=True)

        with trial_on(setup, asked.seed, progress, mount=not asked.no_mount) as trial:
            trial.run((asked.count + number) // len(setups))
        report(setup, trial.stage.disk.method, trial.tally)
        total += trial.tally
    say(f"\n{sum(total[fault.name] for fault in FAULTS)} faults, and nothing was lost.")


main()
