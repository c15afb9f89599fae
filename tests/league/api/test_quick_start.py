"""The commands of the manager's quick start, as they stand in the page, against a real server."""

import re
import shutil

import pytest

from tests.journeys.processes import site_on
from tests.league.samples import CHECKOUT, LEAGUE_FILE


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE))


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ["bash", "curl", "jq"])), reason="Needs curl and jq.")
def test_the_quick_start_takes_a_manager_from_his_invitation_to_his_result(tmp_path):
    page = (CHECKOUT / "docs/manager.md").read_text(encoding="utf-8")
    before, after = (blocks(part, "sh") for part in page.split("## After the game"))

    with site_on("sqlite", tmp_path) as site:
        commish = site.commish
        commish.environment["COMMISH_URL"] = site.address
        commish("create", LEAGUE_FILE)
        site.start_server()
        invited = commish.json("invite", "harbour", "--role", "manager", "--club", "Cobalt Bay")
        commish.environment |= {"LINK": invited["link"], "COMMISH": str(commish.program)}
        week = '"$COMMISH" advance harbour\n'
        said = commish.run("bash", "-euo", "pipefail", "-c", before + week + after)

    assert len(re.findall(r'"head": "[0-9a-f]{64}"', said)) == 3
    assert re.search(r'^\["[^"]+",\[\d+,\d+\],"[^"]+"\]$', said, re.MULTILINE)
    assert said.endswith('true\n"my lucky socks"\n')
    waiting = {row["club"]: row["status"] for row in commish.json("orders", "status", "harbour")}
    assert waiting["cobalt-bay"] == "standing"
