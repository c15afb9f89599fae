from tests.journeys.processes import free_port
from tests.league.deadlines.clocks import HOUR, MONDAY
from tests.league.world import Api


def health():
    anyone = Api(None)
    return anyone.get("/health/"), anyone.send("GET", "/health/?strict").status_code


def test_a_server_that_sweeps_is_well(server):
    server.run_until(MONDAY)

    well = {"status": "ok", "database": True, "redis": None, "sweep": True}
    assert health() == (well | {"last_sweep": "2027-03-01T08:00:00Z"}, 200)


def test_a_sweep_that_stopped_is_told_of_but_fails_only_a_strict_check(server):
    server.run_until(MONDAY)
    server.clock.move_to(MONDAY + HOUR)

    found, strict = health()

    assert (found["status"], found["sweep"], strict) == ("degraded", False, 503)


def test_so_is_a_redis_that_does_not_answer(server, settings):
    server.run_until(MONDAY)
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"

    found, strict = health()

    assert (found["status"], found["redis"], strict) == ("degraded", False, 503)
