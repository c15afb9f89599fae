"""The commands of docs/analysis/what-if.md, as they stand in the page."""

import json
import re
import shlex

import pytest

from league.access.viewer import operator
from league.batches.worker import run_batches
from tests.league.access.cast import done
from tests.league.samples import CHECKOUT
from tests.league.world import Api
from tests.manual.pages import Page


@pytest.mark.slow
def test_every_command_runs_and_each_what_if_finds_a_difference(commish, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    page, ruling, said = Page("docs/analysis/what-if.md"), "", {}

    for line in (step.line for step in page.steps()):
        if captured := re.fullmatch(r"RULING=\$\(commish (.*) --json \| jq -r \.event\)", line):
            ruling = commish.json(*shlex.split(captured[1]))["event"]
            continue
        _, *words = shlex.split(line.replace("$RULING", ruling))
        ran = commish(*words)
        assert ran.status == 0, (line, ran.err)
        said.setdefault(words[0], []).append(ran.out)

    assert ["They first part" in out for out in said["what-if"]] == [True] * 5
    assert "commish options harbour --set home_bonus_percent=20" in said["compare-rules"][0]
    body = json.loads(*page.blocks("json")) | {"leave_out": [int(ruling.partition("#")[2])]}
    auditor = Api.with_role(operator("harbour"), "auditor")
    job = done(auditor, "POST", "what-ifs/", body)
    run_batches()
    assert len(auditor.get(f"jobs/{job['id']}/")["result"]["changes"]) == 2
