"""A server is backed up while it works, is lost, and comes back."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from tests.journeys.installs import DATABASES, Install, install_on
from tests.journeys.processes import Caller, site_on, until
from tests.league.samples import CHECKOUT

pytestmark = pytest.mark.slow

CLUBS = ["Rovers", "United", "Athletic", "Wanderers"]

LATER_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("league", "{last}")]
    operations = [migrations.RunSQL("UPDATE league_account SET name = name || ', migrated'")]
"""


def refusal(install, *arguments):
    command = [install.program, *arguments, "--json"]
    ran = subprocess.run(command, cwd=install.folder, env=install.environment, capture_output=True)
    assert ran.returncode == 2, ran
    return json.loads(ran.stdout)["code"]


def keep_sending(manager, path, receipts, stop):
    draft = manager.get(f"{path}draft/")
    for number in count():
        reply = manager.ok("PUT", path, draft | {"nonce": str(number)})
        receipts.append(reply.json()["receipt"])
        if stop.is_set():
            return


@pytest.mark.parametrize("database", DATABASES)
def test_a_backup_taken_amid_writes_restores_to_one_moment(database, tmp_path):
    backup, receipts, stop = tmp_path / "backup", [], Event()
    with site_on(database, tmp_path / "old") as old:
        old.commish.found("Harbour", CLUBS)
        old.commish("advance", "harbour")
        manager = old.caller("harbour", "manager", "rovers")
        old.start_server()
        game = manager.results("games/?club=rovers&status=open")[0]["id"]
        path = f"games/{game}/orders/rovers/"
        with ThreadPoolExecutor() as threads:
            sending = threads.submit(keep_sending, manager, path, receipts, stop)
            try:
                before = until(lambda: len(receipts))
                old.commish("backup", backup)
                after = len(receipts)
                until(lambda: len(receipts) > after + 1)
            finally:
                stop.set()
            sending.result()
        assert refusal(old.commish, "restore-backup", backup, "--overwrite") == "database_in_use"
        key = (old.commish.home / "secret-key").read_text()

    with site_on(database, tmp_path / "new") as new:
        assert new.commish.json("restore-backup", backup)["leagues"] == ["harbour"]
        assert (new.commish.home / "secret-key").read_text() == key
        new.start_server()
        manager = Caller(new.port, "harbour", manager.token)
        # The vault, the log and the read models all stop at the same set of orders.
        last = int(manager.get(path)["nonce"])
        assert before - 1 <= last <= after
        [rollback] = manager.results(f"events/?after={receipts[last]['seq']}")
        assert rollback["type"] == "league_rolled_back"
        assert manager.get("timetable/")["paused"]
        assert new.commish.json("rebuild", "harbour", "--check")["ok"]
        new.commish("advance", "harbour")
        new.commish("export", "harbour", "archive")
        (new.commish.folder / "receipt").write_text(json.dumps(receipts[last]))
        verdict = new.commish.json("verify", "archive", "--receipt", "receipt")
        assert (verdict["games"], verdict["receipts"][0]["finding"]) == (4, "in_history")
        assert (
            manager.ok("PUT", *next_orders(manager)).json()["receipt"]["key"]
            == (receipts[last]["key"])
        )
        assert not new.tracebacks()


def next_orders(manager):
    game = manager.results("games/?club=rovers&status=open")[0]["id"]
    path = f"games/{game}/orders/rovers/"
    return path, manager.get(f"{path}draft/")


@pytest.mark.parametrize("database", DATABASES)
def test_overwriting_must_be_asked_for_keeps_a_copy_and_revives_no_token(database, tmp_path):
    with install_on(database, tmp_path) as commish:
        commish.found("Harbour", CLUBS[:2])
        for club in ("rovers", "united"):
            commish("token", "harbour", "--role", "manager", "--club", club)
        commish("invite", "harbour", "--role", "auditor")
        commish("backup", "backup")
        commish("member", "revoke-tokens", "harbour", "1")
        commish("advance", "harbour")

        assert refusal(commish, "restore-backup", "backup") == "not_empty"
        restored = commish.json("restore-backup", "backup", "--overwrite")

        assert restored["tokens_revoked"] == 1
        assert commish.json("invitations", "harbour") == []
        assert commish.json("games", "harbour")[0]["score"] is None
        back = commish.json(
            "restore-backup", restored["replaced"], "--overwrite", "--revoke-tokens"
        )
        assert back["tokens_revoked"] == 1
        assert commish.json("games", "harbour")[0]["score"]


@pytest.mark.parametrize("database", DATABASES)
def test_a_later_release_restores_a_backup_through_its_migrations(database, tmp_path):
    earlier = Install(tmp_path / "earlier")
    earlier("account", "add", "--name", "Ann")
    earlier("backup", tmp_path / "backup")
    migrations = shutil.copytree(CHECKOUT / "league/migrations", tmp_path / "later_migrations")
    last = max(migrations.glob("0*.py")).stem
    (migrations / "9999_later.py").write_text(LATER_MIGRATION.format(last=last))
    (tmp_path / "later.py").write_text(
        "from league.config.settings import *\nMIGRATION_MODULES = {'league': 'later_migrations'}"
    )
    settings = {"DJANGO_SETTINGS_MODULE": "later", "PYTHONPATH": f"{CHECKOUT}:{tmp_path}"}

    with install_on(database, tmp_path / "later", **settings) as later:
        later("restore-backup", tmp_path / "backup")
        later("account", "add", "--name", "Bob")

        assert [each["name"] for each in later.json("account", "list")] == ["Ann, migrated", "Bob"]
        later("backup", tmp_path / "newer")
    assert refusal(earlier, "restore-backup", tmp_path / "newer") == "newer_backup"


@pytest.mark.parametrize("database", DATABASES)
def test_serve_or_beat_keeps_the_schedule(database, tmp_path):
    with site_on(database, tmp_path, COMMISH_BACKUP_HOURS="24") as site:
        site.commish("account", "add", "--name", "Ann")
        if database == "postgresql":
            site.start_redis()
            site.start("beat")
            site.start_worker()
        else:
            site.start_server()

        [made] = until(lambda: list(site.commish.home.glob("backups/commish-*")), "A backup")

        assert site.commish.json("restore-backup", made, "--check")["tables"]["league.account"]
        assert not site.tracebacks()
