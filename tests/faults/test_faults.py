"""A short round of `make faults`, and proof that its checks can fail."""

import shutil
import sys

import pytest

from tests.faults import checks, cluster
from tests.faults.faults import FAULTS
from tests.faults.people import League
from tests.faults.stages import STAGES
from tests.faults.trial import trial_on
from tests.faults.waiting import Broken, until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The harness needs Linux."),
]


def need_servers():
    if not (cluster.programs() and shutil.which("redis-server")):
        pytest.skip("PostgreSQL's server or Redis is not installed.")


@pytest.mark.parametrize("setup", STAGES)
def test_leagues_come_through_one_fault_of_each_kind(setup):
    if setup == "postgresql":
        need_servers()
    kinds = [fault.name for fault in FAULTS if setup in fault.weights]

    with trial_on(setup, "short", print) as trial:
        trial.run(len(kinds))

    assert [trial.tally[kind] for kind in kinds] == [1] * len(kinds)
    assert trial.tally["receipts"] > 0 < trial.tally["games"]


def test_a_worker_and_beat_that_start_before_the_database_wait_for_it():
    need_servers()
    with trial_on("postgresql", "late") as trial:
        stage = trial.stage
        stage.cluster.crash()
        late = [stage.start("beat"), stage.start("worker", "--only", "leagues")]
        until(lambda: all("for the database" in it.output() for it in late), "Their waiting")

        stage.cluster.start()

        until(lambda: all("Running Celery's" in it.output() for it in late), "Their start")
        assert [it.main.poll() for it in late] == [None, None]


def test_a_database_that_forgets_a_week_fails_the_checks():
    with trial_on("sqlite", "planted") as trial:
        stage, file = trial.stage, trial.stage.commish.home / "commish.sqlite3"
        league = League(stage, "football", "cape", "planted")
        stage.ask(f"VACUUM INTO '{file}.before'")
        league.move()
        whole = checks.Record(league)
        checks.check_receipts(whole)
        checks.check_jobs(league)

        stage.server.kill()
        for log in file.parent.glob(f"{file.name}-*"):
            log.unlink()
        shutil.move(f"{file}.before", file)
        stage.start_server()

        with pytest.raises(Broken, match=r"The acknowledged write cape#\d+ is lost"):
            checks.check_receipts(checks.Record(league))
        with pytest.raises(Broken, match=r"differs from an undisturbed run in: \['place'"):
            checks.check_same(checks.Record(league), whole)
        with pytest.raises(Broken, match=r"The accepted jobs \[1\] of cape are lost"):
            checks.check_jobs(league)
        checks.check_rebuild(league)
        stage.ask("UPDATE league_clubrow SET balance = balance + 1")
        with pytest.raises(Broken, match="fails `rebuild --check`"):
            checks.check_rebuild(league)
