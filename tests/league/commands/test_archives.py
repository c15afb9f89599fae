import json

import pytest

from games.models import VaultItem
from league.commands.desk import rehearsal
from league.projections.models import GameRow
from rules.season.timetable import BeaconNamed, DeadlineSet, ScheduleSet
from tests.games.damage import rewrite, scramble
from tests.games.forgery import GAME, SLUG, Archive, archive_of, honest
from tests.league.commands.interruptions import cut_short
from tests.league.stored import stored
from tests.league.world import Api, found
from tests.rules.season.paper_league import PaperLeague

LISTS = ("standings", "stats", "injuries", "suspensions", "fines")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "archive.jsonl"


def test_a_restored_league_is_the_same_one_and_plays_on_with_new_secrets(commish, file):
    with rehearsal(dry_run=True):
        harbour = found()
        commish("advance", "harbour", "--weeks", 2)
        rovers = Api.with_role(harbour, "manager", "rovers")
        orders = f"games/{rovers.open_game('rovers')}/orders/rovers/"
        rovers.send("PUT", orders, rovers.get(f"{orders}draft/"))
        head = commish.json("export", "harbour", file)["head"]
        lists = [commish.json(name, "harbour") for name in LISTS]
        promised = commish.json("games", "harbour", "--week", 3)[0]["commitment"]

    assert commish.json("restore", file) == {"slug": "harbour"}

    assert [commish.json(name, "harbour") for name in LISTS] == lists
    assert commish.json("games", "harbour", "--week", 3)[0]["commitment"] not in (promised, None)
    assert rovers.send("GET", orders).status_code == 401
    assert commish.json("advance", "harbour", "--seasons", 1)["games"] == 8
    commish("export", "harbour", file)
    assert commish.json("verify", file, "--head", head)["games"] == 12


def test_an_archive_holds_no_secret_in_use_and_no_sealed_orders(harbour, commish, file):
    rovers = Api.with_role(harbour, "manager", "rovers")
    orders = f"games/{rovers.open_game('rovers')}/orders/rovers/"
    sent = rovers.send("PUT", orders, rovers.get(f"{orders}draft/") | {"nonce": "MARKER"})

    commish("export", "harbour", file)

    text = file.read_text(encoding="utf-8")
    secrets = [item.value for item in VaultItem.objects.filter(name__startswith="secret")]
    assert len(secrets) == 3
    assert not any(secret in text for secret in [*secrets, "MARKER"])
    receipt = sent.json()["receipt"]
    pinned = commish.json("verify", file, "--head", receipt["head"])["pinned"]
    assert pinned == f"harbour#{receipt['seq']}"


def test_a_league_exported_in_the_middle_of_a_week_keeps_that_weeks_games(commish, file):
    with rehearsal(dry_run=True):
        found()
        cut_short("harbour", played=1)
        commish("export", "harbour", file)
        commish("advance", "harbour")
        week = commish.json("games", "harbour", "--week", 1)

    commish("restore", file)
    commish("advance", "harbour")

    assert commish.json("games", "harbour", "--week", 1) == week


def test_a_slug_that_is_taken_is_not_restored_over(harbour, commish, file):
    commish("export", "harbour", file)

    assert commish.json("restore", file, status=2)["code"] == "slug_taken"


def test_one_game_is_not_restored(commish, file):
    file.write_bytes(bytes(honest().alone(GAME)))

    assert commish.json("restore", file, status=2)["code"] == "not_a_league"


def test_a_tampered_archive_is_named_and_not_loaded(commish, file):
    archive, before = honest(), stored()
    seq = archive.events(GAME, "roll")[0]["seq"]
    archive.alter(GAME, seq, value=0)
    archive.rehash()
    file.write_bytes(bytes(archive))

    verdict = commish.json("restore", file, status=1)

    assert (verdict["ok"], verdict["stream"], verdict["seq"]) == (False, GAME, seq)
    assert stored() == before


def test_a_forged_input_that_the_database_cannot_hold_is_refused(commish, file):
    archive, before = Archive(bytes(honest()).replace(b"2025-08-16", b"Whitsun")), stored()
    archive.rehash()
    file.write_bytes(bytes(archive))

    assert commish.json("restore", file, status=2)["code"] == "bad_archive"
    assert stored() == before


@pytest.mark.parametrize(
    "forged",
    [
        ScheduleSet(by="test", schedule="When we like", play_early=False, uses_beacon=False),
        DeadlineSet(by="test", deadline="Whitsun"),
        DeadlineSet(by="test", deadline="2030-05-03T20:00:00"),
        BeaconNamed(by="test", round="drand-quicknet:next"),
    ],
)
def test_a_timetable_that_the_sweep_could_not_read_is_refused(commish, file, forged):
    paper, before = PaperLeague(), stored()
    paper.enter(forged)
    file.write_bytes(bytes(archive_of(paper)))

    assert commish.json("restore", file, status=2)["code"] == "bad_archive"
    assert stored() == before


def test_a_roll_changed_in_the_database_fails_the_audit_and_the_rebuild(commish, file):
    file.write_bytes(bytes(honest()))
    commish("restore", file)
    seq = honest().events(GAME, "roll")[0]["seq"]
    rewrite(GAME, seq, lambda line: json.dumps(json.loads(line) | {"value": 0}).encode())
    before = stored()

    for verdict in commish.json("audit", GAME, status=1), commish.json("rebuild", SLUG, status=1):
        assert (verdict["ok"], verdict["stream"], verdict["seq"]) == (False, GAME, seq)
    assert stored() == before


def test_an_audit_checks_the_game_against_what_the_league_has_of_it(harbour, commish):
    commish("advance", "harbour")
    closed_by = GameRow.objects.get(game="harbour.1.1").closed_by
    rewrite("harbour", closed_by, lambda line: line.replace(b'"head":"', b'"head":"0'))
    GameRow.objects.filter(game="harbour.1.2").update(score=[99, 0])

    assert f"harbour#{closed_by}" in commish.json("audit", "harbour.1.1", status=1)["problem"]
    assert "another score" in commish.json("audit", "harbour.1.2", status=1)["problem"]


@pytest.mark.parametrize("stream", ["harbour", "harbour.1.1"])
def test_a_damaged_block_is_named(harbour, commish, file, stream):
    commish("advance", "harbour")
    scramble(stream, 1)

    for arguments in ("audit", "harbour.1.1"), ("rebuild", "harbour"):
        assert f"block {stream}#1-1 is damaged" in commish.json(*arguments, status=1)["problem"]
    assert commish.json("export", "harbour", file, status=2)["code"] == "damaged_log"
    assert not file.exists()
