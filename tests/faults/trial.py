"""Rounds of faults on one set-up, each on new leagues of every sport."""

import shutil
from collections import Counter
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from tests.faults import checks
from tests.faults.bouts import Bout
from tests.faults.faults import faults_for
from tests.faults.people import SPORTS, League
from tests.faults.stages import stage_of
from tests.faults.waiting import Broken

ROUND = 25
"""Faults. A round's leagues are then checked."""
_MOST_MISSES = 40


class Trial:
    """`tally` counts only the rounds that have passed their checks."""

    def __init__(self, stage, calm, seed, say):
        self.stage, self.tally = stage, Counter()
        self._calm, self._seed, self._say = calm, seed, say
        self._faults = faults_for(stage.name, Random(f"{seed} faults"))
        self._rounds = 0

    def run(self, count):
        for done in range(0, count, ROUND):
            leagues, tally = self.found(), Counter()
            for fault in islice(self._faults, min(ROUND, count - done)):
                tally += self.strike(fault, leagues, sum(each.moves for each in leagues))
            self.tally += tally + self.check(leagues)
            self._say(f"{min(count, done + ROUND)} of {count} checked: {dict(self.tally)}")

    def found(self):
        self._rounds += 1
        number = self._rounds
        return [League(self.stage, each, f"{each}-{number}", self._seed) for each in SPORTS]

    def strike(self, fault, leagues, number):
        """Play bouts until the fault lands on work in flight."""
        for miss in range(_MOST_MISSES):
            dice = Random(f"{self._seed} {self._rounds} {number} {miss}")
            bout = Bout(self.stage, dice.sample(leagues, dice.choice((1, 1, 1, 2))), dice)
            moment = bout.play(fault)
            said = self.stage.news()
            checks.check_log(said)
            if moment:
                felt = bout.was_felt()
                self._say(f"{fault.name}, during {moment} in {bout.leagues[0].slug}")
                return Counter({fault.name: 1, f"{fault.name}, felt": int(felt), moment: 1})
        raise Broken(f"No moment came to {fault.name}.")

    def check(self, leagues):
        tally = Counter()
        with self._calm.serving():
            twins = [self._undisturbed(league) for league in leagues]
        for league, twin in zip(leagues, twins, strict=True):
            record = checks.Record(league)
            checks.check_receipts(record)
            checks.check_same(record, twin)
            checks.check_rebuild(league)
            tally["jobs taken back"] += checks.check_jobs(league)
            tally["receipts"] += len(league.receipts)
            tally["games"] += record.games
            tally["seasons"] += record.results["place"][0] - 1
        checks.check_log(self.stage.news())
        return tally

    def _undisturbed(self, league):
        """Return the record of the same moves on another install, where nothing goes wrong."""
        twin = League(self._calm, league.sport, league.slug, league.seed)
        for _ in range(league.moves):
            twin.move()
        return checks.Record(twin)


@contextmanager
def trial_on(setup, seed, say=lambda text: None, *, mount=True):
    """Give a trial. If it fails, its processes' logs are kept and the error says where."""
    folder = Path(mkdtemp(prefix="commish-faults-"))
    # PostgreSQL may run as another user.
    folder.chmod(0o711)
    try:
        with (
            stage_of("sqlite", folder / "calm", mount=False) as calm,
            stage_of(setup, folder / setup, mount=mount) as stage,
        ):
            stage.open()
            yield Trial(stage, calm, f"{seed} {setup}", say)
    except Exception as error:
        error.add_note(f"The logs are in {folder}.")
        raise
    shutil.rmtree(folder)
