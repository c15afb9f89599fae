"""Games that waited for people have receipts, links and luck reports like any other."""

import json

from league.commands.advancing import advance
from league.commands.desk import rehearsal
from league.tasks.runner import run_queued
from tests.league.access.cast import done
from tests.league.waiting.tables import answer, asked, board
from tests.league.world import Api, found

GAME = "harbour.1.1"


def test_a_typed_game_is_tested_by_typist_and_its_receipts_hold(commish, tmp_path):
    boss = found(divisions=[("Rovers", "United")], dice="typed")
    typist = Api.with_role(boss, "commissioner")
    advance(boss, weeks=1)

    def move(path, **body):
        return done(typist, "POST", path, {"question": asked(typist)["id"], **body})

    booked = move("rolls/", rolls=[1])
    move("rolls/take-back/")
    answer(typist, move("rolls/", rolls=[100, "auto-rest"])["next"], answer="confirm")
    run_queued()

    home = typist.get(f"games/{GAME}/")["home"]
    own, left = typist.get("luck/")["dice"]
    assert (own["typist"], own["rolls"], own["abandoned"]) == ("member 1", 1, 1)
    assert (own["taken_back_against"], left["typist"]) == ({home: 1}, "server")
    (tmp_path / "reply").write_text(json.dumps(booked))
    for what in (GAME, "harbour"):
        commish("export", what, tmp_path / "archive")
        verdict = commish.json("verify", tmp_path / "archive", "--receipt", tmp_path / "reply")
        assert [each["finding"] for each in verdict["receipts"]] == ["in_history"]
        assert "typed" in [each["code"] for each in verdict["unchecked"]]


def test_a_board_that_was_restored_in_mid_play_is_linked_and_says_what_was_lost(commish, tmp_path):
    with rehearsal(dry_run=True):
        board()
        commish("export", "pond", tmp_path / "league")
    commish.json("restore", tmp_path / "league")
    commish.json("advance", "pond", "--take-defaults")

    commish.json("export", "pond.1.1", tmp_path / "board")
    verdict = commish.json("verify", tmp_path / "board")

    assert verdict["linked"]
    assert "restored" in [each["code"] for each in verdict["unchecked"]]
