import sys
from zipfile import ZipFile

import pytest

from tests.journeys.installs import Install
from tests.league.samples import CHECKOUT

pytestmark = pytest.mark.slow


def test_the_demo_runs_from_a_wheel_outside_the_checkout_and_its_suggestions_work(tmp_path):
    scripts = tmp_path / "venv/bin"
    commish = Install(tmp_path, program=scripts / "commish")
    commish.run(sys.executable, "-m", "venv", "venv")
    commish.run(scripts / "pip", "wheel", "--no-deps", CHECKOUT)
    (wheel,) = tmp_path.glob("commish-*.whl")
    commish.run(scripts / "pip", "install", "--constraint", CHECKOUT / "constraints.txt", wheel)

    pages = [*CHECKOUT.glob("league/templates/**/*.*"), *CHECKOUT.glob("league/static/**/*.*")]
    assert {str(file.relative_to(CHECKOUT)) for file in pages} <= set(ZipFile(wheel).namelist())

    shown = commish("demo", "--seed", "wheel")

    for sight in ("Division 3, season 1 (final)", "injuries", "suspensions", "fines", "Verified"):
        assert sight in shown
    assert "None." not in shown
    # The league, the cup, the play-offs, the qualifier and the inter-league cup.
    assert commish.json("rebuild", "demo", "--check")["games"] == 3 * 12 * 11 + 83 + 6 + 3 + 7
    ideas = shown.partition("What to try next")[2].strip().splitlines()
    commands = [idea.partition("commish ")[2].split() for idea in ideas]
    assert len(commands) > 3
    for arguments in commands:
        if arguments != ["serve"]:
            commish(*arguments)
