"""Makes this release's golden files: `python -m tests.golden.make [--force]`.

They hold a league of each sport in the middle of its second season, in every form that
people keep. Their dice have no seed, so no two runs make the same files.
"""

import gzip
import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing, redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from league.release import VERSION

HERE = Path(__file__).parent
SPORTS = ("football", "hockey", "slapshot")
SECRET_KEY = "The key of the golden leagues, which guards nothing and is no secret at all."
WEBHOOK = "http://127.0.0.1/hooks/golden"
READINGS = (
    ("standings", "--season", "1"),
    ("standings",),
    ("games",),
    ("clubs",),
    ("stats", "--season", "1"),
    ("fines",),
    ("rulings",),
    ("honours",),
)
"""The commands whose answers every later release must give, though it may add fields."""

_LEAGUE_FILE = """\
name = "Golden {sport}"
slug = "{sport}"
sport = "{sport}"
time_zone = "Europe/London"
public = true
clubs = ["Ash", "Elm", "Oak", "Yew"]

[options]
{options}
"""
_OPTIONS = {
    "football": "meetings = 2\nworld_cup = false\ninter_league = false\nz_chart = true",
    "hockey": "meetings = 1\nrounds_per_week = 1\nplayoff_teams = 0\nz_chart = true",
    "slapshot": "answer_hours = 48",
}


def commish(*arguments):
    from league.cli.main import run

    with redirect_stdout(TextIOWrapper(BytesIO())) as output:
        status = run([*map(str, arguments), "--json"])
    output.seek(0)
    answer = json.load(output)
    assert status == 0, (arguments, answer)
    return answer


def live_through(sport, folder):
    """Run one league, write its files, and return what is to be expected of it."""
    from tests.league.access.cast import done
    from tests.league.world import Api

    plan = folder / f"{sport}.toml"
    plan.write_text(_LEAGUE_FILE.format(sport=sport, options=_OPTIONS[sport]))
    commish("create", plan)
    commish("advance", sport, "--seasons", 1)
    token = commish("token", sport, "--role", "manager", "--club", "ash")["token"]
    manager, expected = Api(sport, token), {"token": token}
    # A board stops at once, to wait for its manager.
    commish("advance", sport, *([] if sport == "slapshot" else ["--take-defaults"]))
    commish("fine", sport, "elm", 500, "--reason", "A waterlogged pitch")
    commish("options", sport, "--set", "absent_hours=2")
    if sport == "slapshot":
        [question] = manager.results("questions/")
        expected["question"] = question["options"]
    else:
        played = next(game["id"] for game in commish("games", sport) if game["score"])
        commish("result", played, "3-0", "--reason", "An ineligible player")
        commish("workbook", sport, folder / f"{sport}.xlsx")
        path = f"games/{manager.open_game('ash')}/orders/ash/"
        reply = done(manager, "PUT", path, manager.get(f"{path}draft/") | {"nonce": "golden"})
        expected |= {"orders": path, "receipt": reply["receipt"]}
    commish("export", sport, folder / f"{sport}.jsonl.gz")
    verdict = commish("verify", folder / f"{sport}.jsonl.gz")
    expected["verdict"] = {name: verdict[name] for name in ("head", "events", "games")}
    expected["readings"] = [
        {"command": [name, sport, *rest], "answer": commish(name, sport, *rest)}
        for name, *rest in READINGS
    ]
    return expected


def make(folder, home):
    for name in [name for name in os.environ if name.startswith(("COMMISH_", "EMAIL_"))]:
        del os.environ[name]
    os.environ |= {
        "COMMISH_HOME": str(home),
        "COMMISH_SECRET_KEY": SECRET_KEY,
        "COMMISH_HOSTS": "testserver",
        "COMMISH_PRIVATE_WEBHOOKS": "yes",
        "DATABASE_URL": "",
        "REDIS_URL": "",
        "DJANGO_SETTINGS_MODULE": "league.config.settings",
    }
    django.setup()
    from league.access.viewer import operator
    from league.commands.jobs import start_advance
    from league.notices.models import Channel

    expected = {"leagues": {sport: live_through(sport, folder) for sport in SPORTS}}
    commish("account", "add", "--name", "Golden founder", "--founder")
    expected["accounts"] = commish("account", "list")
    commish("channel", "add", "football", "webhook", WEBHOOK)
    Channel.objects.update(stopped="Nothing is ever sent to it.")
    expected["channels"] = commish("channel", "list", "football")
    expected["job"] = start_advance(operator("hockey"), weeks=1).id
    commish("backup", folder / "commish.backup")
    with closing(sqlite3.connect(home / "commish.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(home / "copy")])
    (folder / "commish.sqlite3.gz").write_bytes(gzip.compress((home / "copy").read_bytes()))
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


def main(arguments):
    target = HERE / VERSION
    if target.exists() and arguments != ["--force"]:
        sys.exit(
            f"Release {VERSION} has its golden files, and a released set never changes."
            " Raise the version in league/release.py, or add --force if it is not out yet."
        )
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / "golden"
        folder.mkdir()
        make(folder, Path(scratch) / "home")
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target, copy_function=shutil.copyfile)
    sys.stdout.write(f"Wrote {target}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
