"""An auditor, or someone who only wants a game, waits for nothing that a league needs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HEAVY = {"celery", "django", "numpy", "openpyxl", "psycopg", "rest_framework", "sqlite3"}


def imported_by(home, *arguments):
    finished = subprocess.run(
        [sys.executable, "-X", "importtime", ROOT / "manage.py", *arguments],
        env=os.environ | {"COMMISH_HOME": str(home)},
        capture_output=True,
        text=True,
        check=True,
    )
    return {line.rpartition("|")[2].strip().split(".")[0] for line in finished.stderr.splitlines()}


@pytest.mark.parametrize(
    "sport",
    ["football", *(pytest.param(each, marks=pytest.mark.slow) for each in ("hockey", "slapshot"))],
)
def test_play_and_verify_set_up_no_database_and_import_neither_django_nor_numpy(sport, tmp_path):
    home, log = tmp_path / "home", tmp_path / "game.jsonl"
    teams = [ROOT / "fixtures" / sport / name for name in ("home.json", "away.json")]

    for command in (["play", sport, *teams, "--games", "2", "--log", log], ["verify", log]):
        imported = imported_by(home, *command)
        assert "msgspec" in imported
        assert not imported & HEAVY
    assert not home.exists()
