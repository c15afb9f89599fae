"""The commands of the README and the guides, as they stand in the pages."""

import os
import re
import shutil

import pytest

from tests.journeys.processes import site_on
from tests.league.samples import CHECKOUT, LEAGUE_FILE
from tests.manual.pages import Page, follow

pytestmark = pytest.mark.slow


@pytest.fixture
def checkout(tmp_path, monkeypatch, settings):
    """A folder to work in, with the samples where a checkout has them."""
    shutil.copytree(CHECKOUT / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    settings.COMMISH_BATCH_WORKERS = 1
    settings.COMMISH_BACKUP_FOLDER = tmp_path / "backups"
    return tmp_path


@pytest.fixture
def site(tmp_path):
    """A real server with the sample league, and `commish` on the path."""
    if not all(map(shutil.which, ["bash", "curl", "jq"])):
        pytest.skip("Needs curl and jq.")
    with site_on("sqlite", tmp_path) as site:
        path = os.pathsep.join([str(site.commish.program.parent), os.environ["PATH"]])
        site.commish.environment |= {"COMMISH_URL": site.address, "PATH": path}
        site.commish("create", LEAGUE_FILE)
        site.start_server()
        yield site


def in_bash(site, *scripts, **variables):
    site.commish.environment |= variables
    return site.commish.run("bash", "-euo", "pipefail", "-c", "\n".join(scripts))


def test_the_readme_s_first_league_plays_a_week_that_verifies(commish, checkout):
    _, rest = Page("README.md").split("## A first league")

    *_, verdict = follow(commish, rest.steps())

    assert "Verified" in verdict
    assert [row["played"] for row in commish.json("standings", "harbour")[0]["rows"]] == [1] * 6


def test_a_commissioner_goes_from_founding_to_a_second_season(commish, checkout, committing_db):
    follow(commish, Page("docs/commissioner.md").steps())

    options = {each["name"]: each["value"] for each in commish.json("options", "harbour")}
    assert str(options["home_bonus_percent"]) == "6"
    assert "Fenwick Wanderers" in [club["name"] for club in commish.json("clubs", "harbour")]
    assert commish.json("verify", "harbour.jsonl.gz")["ok"]
    [backup] = (checkout / "backups").glob("*.backup")
    assert commish("restore-backup", backup, "--check").status == 0


def test_a_manager_goes_from_his_invitation_to_his_result(site):
    commish = site.commish
    before, after = Page("docs/manager.md").split("### After the game")
    link = commish.json("invite", "harbour", "--role", "manager", "--club", "Cobalt Bay")["link"]

    said = in_bash(site, before.script(), "commish advance harbour", after.script(), LINK=link)

    assert len(re.findall(r'"head": "[0-9a-f]{64}"', said)) == 3
    assert re.search(r'^\["[^"]+",\[\d+,\d+\],"[^"]+"\]$', said, re.MULTILINE)
    assert said.endswith('true\n"my lucky socks"\n')
    waiting = {row["club"]: row["status"] for row in commish.json("orders", "status", "harbour")}
    assert waiting["cobalt-bay"] == "standing"


def test_an_auditor_verifies_a_league_and_a_game_by_the_key_that_he_kept(site):
    site.commish("advance", "harbour")
    issued = site.commish.json("token", "harbour", "--role", "auditor")

    said = in_bash(
        site,
        Page("docs/auditor.md").script(),
        API=f"{site.address}/api/v1",
        LEAGUE="harbour",
        TOKEN=issued["token"],
        KEY=issued["fingerprint"],
    )

    assert said.count(f"Signed by key {issued['fingerprint']}") == 2
