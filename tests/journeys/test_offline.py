import sys

import pytest

from tests.journeys.installs import Install
from tests.league.samples import AWAY, CHECKOUT, HOME

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("program", [None, [sys.executable, CHECKOUT / "manage.py"]])
def test_play_worksheet_and_verify_make_no_database(tmp_path, program):
    install = Install(tmp_path)
    commish = program or [install.program]

    install.run(*commish, "play", "football", HOME, AWAY, "--log", "game.jsonl")
    install.run(*commish, "worksheet", "football", HOME, AWAY)
    assert "Verified" in install.run(*commish, "verify", "game.jsonl")

    assert [path.name for path in tmp_path.iterdir()] == ["game.jsonl"]
