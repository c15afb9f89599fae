"""What is in deploy/, as far as it can be tried with no Docker engine and no running systemd."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.journeys.installs import Install
from tests.journeys.processes import Caller, site_on, until
from tests.league.samples import LEAGUE_FILE

pytestmark = pytest.mark.slow

DEPLOY = Path(__file__).parents[2] / "deploy"
INSTALLED = "/opt/commish/bin/commish"
PRODUCTION = dict(re.findall(r"^(\w+)=(.*)$", (DEPLOY / "env.example").read_text(), re.MULTILINE))
HOST = "league.example.org"


def from_compose(service):
    return yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"][service]["command"]


def from_systemd(service):
    unit = (DEPLOY / "systemd" / f"commish-{service}.service").read_text()
    return re.search(f"^ExecStart={INSTALLED} (.*)$", unit, re.MULTILINE)[1].split()


def test_the_example_settings_pass_djangos_checks_for_production(tmp_path):
    commish = Install(tmp_path, **PRODUCTION)

    assert "no issues (0 silenced)" in commish("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.parametrize("command_of", [from_compose, from_systemd])
def test_the_deployed_commands_play_a_week_behind_a_proxy_and_stop_cleanly(command_of, tmp_path):
    with site_on("postgresql", tmp_path, **PRODUCTION) as site:
        site.start_redis()
        # They all start at once on an empty database, as they would on the first day.
        running = [site.start(*command_of("worker")), site.start(*command_of("beat"))]
        running.append(site.start_server(*command_of("web")))
        until(lambda: site.health()["status"] == "ok", "A sweep")
        site.commish("create", LEAGUE_FILE, "--slug", "cape")
        boss, proxied = site.caller("cape", "commissioner"), {"x_forwarded_proto": "https"}

        assert boss.send("POST", "advance/", host=HOST, **proxied).status == 202

        until(lambda: boss.send("GET", "", host=HOST, **proxied).json()["week"] == 2, "The week")
        plain = Caller(site.port, "cape").send("GET", "", host=HOST)
        assert plain.headers["Location"] == f"https://{HOST}/api/v1/leagues/cape/"
        site.commish(*from_systemd("tick"))
        assert [process.stop() for process in running] == [0, 0, 0]
        until(lambda: not any(process.members() for process in running), "The end of them all")


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed.")
def test_systemd_finds_nothing_wrong_with_the_units(tmp_path):
    install = Install(tmp_path)
    units = sorted((DEPLOY / "systemd").iterdir())
    for unit in units:
        (tmp_path / unit.name).write_text(unit.read_text().replace(INSTALLED, str(install.program)))

    install.run("systemd-analyze", "verify", "--recursive-errors=no", *(u.name for u in units))
