"""A season's closing as a job on Celery, with its workers killed half-way."""

import psycopg
import pytest

from league.projections.models import HonourRow
from tests.journeys.installs import Install
from tests.journeys.processes import site_on, until

pytestmark = pytest.mark.slow

CLUBS = ["Rovers", "United", "Athletic", "Wanderers"]


def play_out_a_season(commish):
    commish.found("Cape", CLUBS, meetings=1, approve_season_end=True, levy_above=0)
    assert commish.json("advance", "cape", "--seasons", "1")["waiting_for"] == "approval"


def outcome(commish):
    ledger = commish.json("ledger", "cape", "rovers")
    honours = commish.json("honours", "cape")
    return (
        commish.json("clubs", "cape"),
        [(each["reason"], each["amount"]) for each in ledger],
        [(each["key"], each["winner"], each["prize"]) for each in honours],
    )


def test_a_closing_outlives_its_worker_and_takes_each_step_once(tmp_path):
    undisturbed = Install(tmp_path / "undisturbed")
    play_out_a_season(undisturbed)
    undisturbed("approve", "cape")
    with site_on("postgresql", tmp_path / "site") as site:
        play_out_a_season(site.commish)
        boss = site.caller("cape", "commissioner")
        site.start_redis()
        worker = site.start_worker()
        site.start_server()

        with psycopg.connect(site.commish.environment["DATABASE_URL"]) as hindrance:
            # The levy is charged, and then the prizes wait to write their first honour.
            hindrance.execute(f"LOCK TABLE {HonourRow._meta.db_table} IN EXCLUSIVE MODE")
            accepted = boss.post("season-end/approve/")
            waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = %s::regclass"
            until(lambda: hindrance.execute(waiting, [HonourRow._meta.db_table]).rowcount)
            assert boss.get(accepted.headers["Location"])["step"] == "prizes"
            worker.kill()

        accounts = {each["account"] for each in boss.results("clubs/rovers/ledger/")}
        assert ("levy" in accounts, "prizes" in accounts) == (True, False)
        site.start("beat")
        site.start_worker()

        job = boss.finish(accepted)
        assert (job["status"], job["attempts"], job["result"]["season"]) == ("done", 2, 2)
        assert outcome(site.commish) == outcome(undisturbed)
        assert site.commish.json("rebuild", "cape", "--check")["ok"]
        assert not site.tracebacks()
