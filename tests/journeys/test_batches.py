"""Batches on real processes: a command's, the server's, and Celery's with a real Redis."""

import json
import os
import signal

import pytest

from tests.journeys.processes import site_on, until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.nice(0) == 19, reason="No process can give way to this one."),
]

RUNS = 3000


class Cape:
    """A small league, and a manager in it who tries two sheets."""

    def __init__(self, site):
        self.site = site
        site.commish.found("cape", ["Rovers", "United"])
        self.manager = site.caller("cape", "manager", "rovers")
        usual = site.commish.json("orders", "draft", "cape", "rovers")
        self.sheets = {"a.json": usual, "b.json": usual | {"boost": True}}
        for name, orders in self.sheets.items():
            (site.commish.folder / name).write_text(json.dumps(orders))

    def command(self, workers, runs=RUNS):
        options = [f"--runs={runs}", f"--workers={workers}"]
        return ["orders", "try", "cape", "rovers", *self.sheets, *options]

    def ask(self, runs=RUNS, **more):
        game = self.manager.results("games/?status=open")[0]["id"]
        candidates = [{"name": name, "orders": orders} for name, orders in self.sheets.items()]
        body = {"candidates": candidates, "runs": runs, **more}
        return self.manager.post(f"games/{game}/orders/rovers/trials/", body)

    def job(self, accepted):
        return self.manager.get(accepted.headers["Location"])


def batch_workers(process):
    """They are the ones that give way."""
    usual = os.getpriority(os.PRIO_PROCESS, process.main.pid)
    return [pid for pid in process.members() if os.getpriority(os.PRIO_PROCESS, pid) > usual]


def signal_all(pids, number):
    assert pids
    for pid in pids:
        os.kill(pid, number)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_batch_holds_up_no_week_outlives_its_workers_and_gives_the_commands_answer(
    database, tmp_path
):
    with site_on(database, tmp_path, COMMISH_BATCH_WORKERS="2") as site:
        cape, boss = Cape(site), site.caller("cape", "commissioner")
        expected = site.commish.json(*cape.command(workers=1 if database == "sqlite" else 3))
        host = site.start_server() if database == "sqlite" else start_celery(site)
        asked = cape.ask()
        until(lambda: cape.job(asked)["done"], "The first chunk")

        signal_all(batch_workers(host), signal.SIGKILL)

        before = cape.job(asked)
        assert 0 < before["done"] < before["total"]
        assert boss.finish(boss.post("advance/"))["status"] == "done"
        assert cape.manager.finish(asked)["result"] == expected

        host.main.kill()
        until(lambda: not host.members(), "The end of its children")


def start_celery(site):
    site.start_redis()
    site.start("beat")
    site.start_server()
    worker = site.start_worker()
    until(lambda: len(batch_workers(worker)) == 3, "The start of a worker and its two processes")
    return worker


def test_workers_for_leagues_and_for_batches_take_nothing_of_each_others(tmp_path):
    with site_on("postgresql", tmp_path) as site:
        cape, boss = Cape(site), site.caller("cape", "commissioner")
        site.start_redis()
        site.start_server()
        site.start("worker", "--only", "leagues", "--processes", "2")
        asked = cape.ask(runs=200)

        assert boss.finish(boss.post("rebuild/", {"check": True}))["status"] == "done"
        assert cape.job(asked)["status"] == "queued"

        site.redis.kill()
        site.start_redis()
        site.start("beat")
        batches = site.start("worker", "--only", "batches", "--processes", "2", "--verbose")
        assert cape.manager.finish(asked)["status"] == "done"
        assert "commish.sweep" not in batches.output()


def test_tick_plays_a_batch_that_a_stopped_server_left(tmp_path):
    with site_on("sqlite", tmp_path, COMMISH_BATCH_WORKERS="1") as site:
        cape, server = Cape(site), site.start_server()
        asked = cape.ask(runs=5000)
        until(lambda: cape.job(asked)["done"], "The first chunk")
        # As systemd does. Or the batch might end while the web server stops.
        signal_all(batch_workers(server), signal.SIGTERM)
        assert server.stop() == 0
        until(lambda: not server.members(), "The end of its children")
        assert site.commish.json("jobs", "cape")[0]["status"] == "running"

        site.commish("tick", "--no-serve")

        assert site.commish.json("jobs", "cape")[0]["status"] == "done"
        assert not site.tracebacks()


def test_a_command_leaves_no_process_however_it_is_stopped(tmp_path):
    with site_on("sqlite", tmp_path) as site:
        cape = Cape(site)
        for stop in (lambda it: it.press_ctrl_c(), lambda it: it.main.kill()):
            command = site.start(*cape.command(workers=3, runs=5000))
            until(lambda it=command: len(it.members()) >= 4, "The start of its workers")

            stop(command)

            until(lambda it=command: not it.members(), "The end of its workers")
            assert "points" not in command.output().lower()
        assert "Traceback" not in site.processes[0].output()
