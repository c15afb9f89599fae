"""Makes this release's golden files: `python -m tests.golden.make [--force]`.

They hold a league of each sport in the middle of its second season, in every form that
people keep. Their dice have no seed, so no two runs make the same files. Beside them are the
archives of `histories/`, which between them hold every kind of input.
"""

import gzip
import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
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


def live_through(sport, folder):
    """Run one league, write its files, and return what is to be expected of it."""
    from tests.golden.running import commish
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
    return expected | archive(sport, folder / f"{sport}.jsonl.gz", READINGS)


def archive(slug, file, readings):
    """Export a league, and return what `verify` and some commands say of it."""
    from tests.golden.running import commish

    commish("export", slug, file)
    verdict = commish("verify", file)
    return {
        "verdict": {name: verdict[name] for name in ("head", "events", "games")},
        "readings": [
            {"command": [name, slug, *rest], "answer": commish(name, slug, *rest)}
            for name, *rest in readings
        ],
    }


def write_histories(folder, scratch):
    from tests.golden.histories import chance, football, imported, restored
    from tests.golden.running import commish

    histories = {
        "busy": football.busy,
        "moved-in": imported.moved_in,
        "moved-on": imported.moved_on,
        "imported-results": imported.results,
        "imported-cards": imported.cards,
        "restored": restored.restored,
        "z-chart": chance.z_chart,
        **{f"wild-{sport}": partial(chance.wild, sport) for sport in SPORTS},
    }
    for name, history in histories.items():
        slug = history(scratch)
        [league] = (each for each in commish("leagues") if each["slug"] == slug)
        past = ("--season", str(league["season"] - 1))
        readings = [("standings", *past), ("rulings", *past), ("trial-balance",), ("honours",)]
        yield name, archive(slug, folder / f"{name}.jsonl.gz", readings)
        commish("delete", slug, "--confirm", slug)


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
    from tests.golden.running import commish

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
    expected["histories"] = dict(write_histories(folder, home))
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
