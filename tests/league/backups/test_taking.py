import json
import os
import stat
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest
from django.conf import settings

from league.backups import file as backup_file
from league.backups.taking import back_up_if_due, back_up_into
from league.config.database import prepare_database
from tests.league.stored import stored
from tests.league.world import found

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def small(db):
    prepare_database()
    return found(divisions=[("Rovers", "United")])


@pytest.fixture
def backup(small, commish, tmp_path):
    assert commish.json("backup", tmp_path / "backup")["leagues"] == ["harbour"]
    return tmp_path / "backup"


def names_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != ".lock")


def altered(path, member, change):
    copy = path.with_name("altered")
    with ZipFile(path) as old, ZipFile(copy, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return copy


def with_manifest(path, **values):
    return altered(path, "manifest.json", lambda text: json.dumps(json.loads(text) | values))


def test_a_backup_is_private_and_holds_the_keys_and_the_vault(backup, commish):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    with ZipFile(backup) as zipped:
        assert zipped.read("secret-key").decode() == str(settings.SECRET_KEY)
    tables = commish.json("restore-backup", backup, "--check")["tables"]
    # The seed, and the secrets of the next step and of the week's one game.
    assert (tables["games.vaultitem"]["rows"], tables["games.hostkey"]["rows"]) == (3, 1)


def test_a_bad_backup_is_refused_with_its_cause_before_anything_is_touched(backup, commish):
    def refusal(path):
        return commish.json("restore-backup", path, "--overwrite", status=2)["code"]

    before, whole, other = stored(), backup.read_bytes(), backup.with_name("other")
    assert refusal(with_manifest(backup, version=2, tables="of another shape")) == "newer_backup"
    assert refusal(with_manifest(backup, release="99.0.0")) == "newer_backup"
    assert refusal(with_manifest(backup, migrations={"league": "0999_later"})) == "newer_backup"
    assert refusal(with_manifest(backup, tables={})) == "damaged_backup"
    short = altered(backup, "tables/games.vaultitem.jsonl", lambda rows: rows.partition(b"\n")[2])
    assert refusal(short) == "damaged_backup"
    other.write_bytes(whole[:500] + bytes([whole[500] ^ 1]) + whole[501:])
    assert refusal(other) == "damaged_backup"
    other.write_bytes(whole[:-100])
    assert refusal(other) == "not_a_backup"
    assert refusal(backup.with_name("missing")) == "unreadable_file"
    assert stored() == before


def test_a_backup_replaces_only_a_backup_and_only_when_it_is_whole(backup, commish, monkeypatch):
    notes, before = backup.with_name("notes"), backup.read_bytes()
    notes.write_text("Mine")
    assert commish.json("backup", notes, status=2)["code"] == "not_a_backup"
    # The disk keeps less than it was given.
    monkeypatch.setattr(backup_file.os, "fsync", lambda file: os.ftruncate(file, 1000))
    assert commish("backup", backup).status == 2
    assert (notes.read_text(), backup.read_bytes()) == ("Mine", before)
    assert names_in(backup.parent) == ["backup", "notes"]


def test_an_empty_install_is_not_backed_up(commish, tmp_path):
    assert commish.json("backup", tmp_path, status=2)["code"] == "nothing_to_back_up"
    assert names_in(tmp_path) == []


def test_a_folder_keeps_the_last_few_and_whatever_is_not_its_own(small, tmp_path):
    (tmp_path / "commish-mine.backup").touch()
    for day in range(3):
        back_up_into(tmp_path, keep=2, now=NOON + timedelta(days=day))
    assert names_in(tmp_path) == [
        "commish-20270302T120000Z.backup",
        "commish-20270303T120000Z.backup",
        "commish-mine.backup",
    ]


def test_the_schedule_takes_one_when_the_last_is_old_enough(small, tmp_path, settings):
    settings.COMMISH_BACKUP_FOLDER = tmp_path
    assert back_up_if_due(NOON) is None
    settings.COMMISH_BACKUP_HOURS = 24
    taken = [bool(back_up_if_due(NOON + timedelta(hours=hours))) for hours in (0, 23, 24, 25)]
    assert taken == [True, False, True, False]


def test_a_name_that_ends_in_a_slash_is_a_folder_even_if_it_is_new(small, commish, tmp_path):
    made = commish.json("backup", f"{tmp_path}/copies/")

    assert [str(path) for path in (tmp_path / "copies").glob("commish-*.backup")] == [made["file"]]


def test_a_backup_that_is_taken_for_an_archive_is_sent_to_its_own_command(backup, commish):
    refusal = commish.json("restore", backup, status=2)

    assert refusal["detail"] == "backup is a backup, not an archive. Use `commish restore-backup`."
